import type { VNode } from 'preact'
import { closingTime, type Day, FIRST_DAY, puzzleNumber } from '../../../core/days.ts'
import { archiveHref, dailyHref, HOME, lastLevel, pageHref, practiceHref } from '../../../pages/help/parts.ts'
import { dates } from '../dates.ts'
import { atTime } from '../grammar.ts'

export function Daily({ today: day }: { today: Day }): VNode {
  const closing = new Date(closingTime(day)).toLocaleDateString('pt-BR', { weekday: 'long' })
  return (
    <>
      {day >= FIRST_DAY && (
        <section class="card stack">
          <h2>Nº {puzzleNumber(day)}</h2>
          <p>
            O desafio de hoje é o de {dates.long(day)}. Ele vale para a sua sequência até {closing},{' '}
            <b>{atTime(dates.time(closingTime(day)))}</b>, no seu horário.
          </p>
          <div class="actions">
            <a class="button primary" href={HOME}>
              Jogar Adivinhe
            </a>
            <a class="button" href={dailyHref(lastLevel())}>
              Jogar Reverso
            </a>
          </div>
        </section>
      )}
      <p>
        Cada jogo tem um Diário por idioma, igual no mundo todo. Ele sai à meia-noite UTC, ou seja, às 21h da
        véspera em Brasília. Para ficar na sua própria data, ative “Minha meia-noite” nos{' '}
        <a href={pageHref('settings')}>Ajustes</a>.
      </p>

      <h2>Seus jogos</h2>
      <p>
        A página <a href={pageHref('today')}>Hoje</a> mostra o que você jogou na última semana e o que fixou
        em “Mais jogos”. Quando terminar, uma só mensagem compartilha todos.
      </p>

      <h2>Sequências</h2>
      <p>
        Vença cada Diário enquanto está aberto, e sua sequência cresce. Ele fica aberto na própria data e na
        seguinte, então dá para recuperar o de ontem. Quando uma sequência depende dele, ele aparece primeiro
        em Hoje. Uma derrota encerra a sequência, assim como um Diário que fecha sem vitória.
      </p>

      <h2>Quer mais?</h2>
      <p>
        O <a href={practiceHref('guess')}>Treino</a> não tem limite e dá dicas. O{' '}
        <a href={archiveHref('guess')}>Arquivo</a> tem todos os dias anteriores. Cada um tem seus números, e
        nenhum quebra nem conserta uma sequência.
      </p>

      <h2>Seu histórico</h2>
      <p>
        Cada jogada é salva na hora, neste navegador e neste aparelho. Está tudo no{' '}
        <a href={pageHref('stats')}>Placar</a>. Não há conta, então limpar os dados do navegador apaga o
        histórico. Faça um backup, ou mude de celular, nos <a href={pageHref('settings')}>Ajustes</a>.
      </p>
    </>
  )
}
