/** A style sheet as minified text. Vite knows this form, and `build/inline-css.ts` teaches esbuild. */
declare module '*.css?inline' {
  const css: string;
  export default css;
}
