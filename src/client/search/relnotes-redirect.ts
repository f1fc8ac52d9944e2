// Run by the home page, where links made for relnotes.k8s.io arrive.
import { relnotesSearch } from '../../core/search/query/relnotes';
import { Urls } from '../../core/urls';

const search = relnotesSearch(location.search);
if (search) location.replace(new Urls(document.currentScript?.dataset.base ?? '/').search(search));
