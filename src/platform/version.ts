/** Names this build: it changes whenever the code, text or words do. The build writes it into the page. */
export const buildVersion: string = globalThis.document?.documentElement.dataset.build ?? 'development'
