/** A style sheet as minified text. Vite knows this form, and `build/inline-css.ts` teaches the build. */
declare module '*.css?inline' {
  const css: string;
  export default css;
}
