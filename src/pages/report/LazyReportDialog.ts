import { lazy } from '../../play/lazy.tsx'

export const LazyReportDialog = lazy(async () => (await import('./ReportDialog.tsx')).ReportDialog)
