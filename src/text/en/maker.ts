export const maker = {
  bringBack: 'Bring back your last puzzle',
}
