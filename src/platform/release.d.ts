// Set at build time by scripts/build/release.ts.
interface ImportMetaEnv {
  /** Where reports go: a bare email address, an address that starts with `https://`, or empty. */
  readonly FIVEFOLD_CONTACT: string
  readonly FIVEFOLD_VERSION: string
}
