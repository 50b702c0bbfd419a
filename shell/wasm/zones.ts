const formats = new Map<string, Intl.DateTimeFormat | undefined>();

function formatFor(timeZone: string): Intl.DateTimeFormat | undefined {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    return undefined;
  }
}

/** The engine's `ZoneLookup`: an IANA zone's offset from UTC at an instant, or undefined for an unknown name. */
export function offsetSeconds(zone: string, epochSeconds: number): number | undefined {
  if (!formats.has(zone)) formats.set(zone, formatFor(zone));
  const written = formats.get(zone)?.format(epochSeconds * 1000);
  if (written === undefined) return undefined;
  const [, sign = "+", hours = "0", minutes = "0"] = /GMT([+-])(\d+):(\d+)/.exec(written) ?? [];
  return (sign === "-" ? -60 : 60) * (Number(hours) * 60 + Number(minutes));
}

/** The engine's `ZoneSpelling`. */
export function zoneSpelling(zone: string): string {
  return formatFor(zone)?.resolvedOptions().timeZone ?? zone;
}
