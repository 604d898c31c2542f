/** How long a search may think about one decision. Given both, it stops at whichever comes first. */
export interface Budget {
  /** Playouts for each decision. The same view and seed then give the same answer. */
  iterations?: number;
  /** Milliseconds for each decision. Not repeatable. */
  ms?: number;
}
