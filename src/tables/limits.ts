/** For one address, under `serve`: enough for a club behind one router. This machine is not counted. */
export const LIMITS = { connectionsPerAddress: 50, matchesPerHour: 30 };
