/** What the screen that opened a game asks of the board. */
export const arrival = $state<{ asks: 'hint' | 'check' | 'restart' | null }>({ asks: null });
