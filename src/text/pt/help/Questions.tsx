import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import {
  Example,
  Fold,
  helpHref,
  Mark,
  pageHref,
  ReportButton,
  ScoredRow,
} from '../../../pages/help/parts.ts'

const CARRO = 'carro' as Word

export function Questions(): VNode {
  return (
    <div>
      <Fold title="Uma letra pode se repetir?">
        <p>Pode. E achar uma não descarta a segunda.</p>
        <Example answer={CARRO}>
          <ScoredRow guess={'norte' as Word} answer={CARRO} />
          <p class="example-remark">NORTE acha um R. Nada avisa que CARRO tem outro.</p>
        </Example>
      </Fold>
      <Fold title="Por que a mesma letra deu duas pistas diferentes?">
        <p>
          Seu palpite pode ter essa letra mais vezes que a resposta, e as que sobram recebem{' '}
          <Mark clue="absent" />. Veja <a href={helpHref('repeated-letters')}>Letras repetidas</a>.
        </p>
      </Fold>
      <Fold title="E os acentos e a cedilha?">
        <p>
          Não precisa digitar: eles aparecem quando a palavra é enviada. Nas pistas, Ç vale como C, e Ã vale
          como A.
        </p>
      </Fold>
      <Fold title="Por que minha palavra foi recusada?">
        <p>
          É bem possível que ela exista. Faltam na lista algumas formas regionais e raras, e quase todos os
          nomes. Toque em “Avisar”, ao lado da recusa, para pedir a palavra.
        </p>
        <p>Difícil e Radical também recusam a palavra que ignora uma pista, e dizem qual.</p>
      </Fold>
      <Fold title="Quanto custa um palpite errado?">
        <p>
          Uma das suas seis tentativas. Palavra recusada não custa nada. No Reverso, você tenta quantas vezes
          quiser.
        </p>
      </Fold>
      <Fold title="A resposta pode ser um plural?">
        <p>
          As respostas do Fivefold são palavras comuns, sem plurais simples como BOLOS nem verbos conjugados.
          Eles valem como palpite, e o desafio de um amigo pode esconder qualquer coisa.
        </p>
      </Fold>
      <Fold title="Como deixar mais difícil?">
        <p>
          Escolha Difícil ou Radical nos <a href={pageHref('settings')}>Ajustes</a>, antes do primeiro
          palpite. São as mesmas <a href={helpHref('reverse')}>regras do Reverso</a>. O resultado
          compartilhado mostra * para Difícil e ** para Radical.
        </p>
      </Fold>
      <Fold title="Como jogar melhor?">
        <p>
          Depois de uma partida do Adivinhe, toque em “Ver análise”. Ela separa técnica de sorte e mostra uma
          palavra melhor. Com o tempo, <a href={helpHref('coach')}>o treinador</a> também aponta o hábito que
          mais custa a você.
        </p>
      </Fold>
      <Fold title="Por que já é amanhã?">
        <p>
          O Diário segue a data em UTC, para ser o mesmo para todo mundo. Veja{' '}
          <a href={helpHref('daily')}>quando ele muda para você</a>.
        </p>
      </Fold>
      <Fold title="Como mudo o idioma?">
        <p>
          Escolha em “Idioma”, nos <a href={pageHref('settings')}>Ajustes</a>, e as palavras do jogo mudam
          junto. Para escolher as palavras à parte, abra ali “Jogar com palavras de outro idioma”. As palavras
          de cada idioma têm seus desafios, números e sequências.
        </p>
      </Fold>
      <Fold title="Funciona sem internet?">
        <p>Sim, tudo, depois que aparecer “Roda offline” na primeira visita.</p>
      </Fold>
      <Fold title="Uma palavra ou pista parece errada. Com quem eu falo?">
        <p>
          Em uma partida do Adivinhe, toque na casa e depois na bandeira. Ou escreva daqui. Você vê tudo o que
          vai no aviso antes de enviar.
        </p>
        <ReportButton report={{ kind: 'contact' }}>Escrever um aviso</ReportButton>
      </Fold>
    </div>
  )
}
