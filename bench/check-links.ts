// Usage: tsx bench/check-links.ts SITE [BASE]
import { brokenLinks } from './broken-links';

const [siteDir = 'dist', base] = process.argv.slice(2);
const { checked, faults } = brokenLinks(siteDir, base);
for (const fault of faults.slice(0, 50)) console.log(fault);
console.log(`internal links: ${checked} checked, ${faults.length} faults`);
if (faults.length > 0 || checked === 0) process.exitCode = 1;
