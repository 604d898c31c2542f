/** jStat ships no types. These are the two functions that we call. */
declare module 'jstat' {
  const jStat: {
    beta: { inv(probability: number, alpha: number, beta: number): number };
    studentt: { inv(probability: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
