import type { Place, Sighting, Site, Slip } from "./notes.ts";

/** Right code can look wrong now and then, where a second suspect arises before the first is cleared. */
const MIN_SHARE = 0.1;
const TRUSTED_FROM = 10_000;
// A day may replace this.
const { parse } = JSON;

interface Count {
  readonly slip: Slip;
  readonly site: Site;
  message: string;
  count: number;
  cleared: number;
}

/** Counts the slips at each site. */
export class Tally {
  /** Hears all the sightings, less often the more there are. */
  onChange: (sightings: Sighting[]) => void = () => {};
  private readonly bySite = new Map<Site, Count[]>();
  /** In the order that they first happened. */
  private readonly seen: Count[] = [];

  /** `tell` makes the message, and is called only the first time. */
  add(slip: Slip, site: Site, tell: () => string, times = 1): void {
    const entry = this.entry(slip, site);
    const before = entry.count;
    entry.count += times;
    if (before === 0) {
      entry.message = tell();
      this.seen.push(entry);
    }
    if (Math.clz32(entry.count) < Math.clz32(before)) this.onChange(this.sightings());
  }

  /** The code dealt with what looked like a slip. Tells whether it has done so often enough to be trusted to. */
  clear(slip: Slip, site: Site): boolean {
    const entry = this.entry(slip, site);
    return ++entry.cleared >= TRUSTED_FROM && entry.count === 0;
  }

  sightings(): Sighting[] {
    return this.seen
      .filter(({ count, cleared }) => count >= MIN_SHARE * (count + cleared))
      .map(({ slip, site, message, count }) => ({ slip, message, count, ...(parse(site) as Place) }));
  }

  private entry(slip: Slip, site: Site): Count {
    let entries = this.bySite.get(site);
    if (!entries) this.bySite.set(site, (entries = []));
    for (const entry of entries) if (entry.slip === slip) return entry;
    entries.push({ slip, site, message: "", count: 0, cleared: 0 });
    return entries.at(-1)!;
  }
}
