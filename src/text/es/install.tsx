import type { Text } from '../text.ts'

export const install = {
  offer: 'Tenlo en tu pantalla de inicio.',
  action: 'Instalar',
  byMenu: 'Para instalarlo, busca Instalar o Añadir a pantalla de inicio en el menú del navegador.',
  safariDeletes: 'Safari borra los datos de un sitio tras siete días sin visitarlo.',
  safariRemedy:
    'Para conservar tu historial, añade Fivefold a la pantalla de inicio o al Dock, o exporta una copia.',

  ios: {
    title: 'Añadir a pantalla de inicio',
    safeThere: 'En la pantalla de inicio, tu historial está a salvo de eso.',
    copyStep: 'La app empieza sin historial, así que llévate el tuyo.',
    copy: 'Copiar mi historial',
    copied: 'Copiado.',
    notCopied: 'No se ha podido copiar. Usa «Exportar copia» en Ajustes, e importa el archivo en la app.',
    addStep: (shareIcon) => (
      <>
        Toca el botón {shareIcon} <b>Compartir</b> del navegador (puede estar en el menú ···), y luego{' '}
        <b>Añadir a pantalla de inicio</b> (o <b>Agregar a Inicio</b>).
      </>
    ),
    pasteStep: () => (
      <>
        Abre Fivefold desde la pantalla de inicio y toca <b>Pegar mi historial</b>.
      </>
    ),
  },
} satisfies Text['install']
