import type { VNode } from 'preact'
import { MAX_CHAT_FILE_BYTES, MAX_CHAT_PASTE_BYTES } from '../../../core/chat/league-results.ts'
import { MAX_REVERSE_ROWS } from '../../../core/reverse-round.ts'
import { pageHref } from '../../../pages/help/parts.ts'
import { feminineNumber } from '../grammar.ts'

export function Friends(): VNode {
  return (
    <>
      <section class="card stack">
        <h2>Use a conversa que você já tem</h2>
        <p>
          Cole mensagens do WhatsApp, Discord, Slack, GroupMe, Telegram ou Mensagens, ou escolha uma conversa
          exportada ou uma planilha. Os resultados de Termo, Wordle, Fivefold, Connections, Strands, Quordle e
          outros jogos diários são achados no meio do papo. Adicione de novo quando quiser: só entra o que é
          novo, e tudo pode ser desfeito.
        </p>
        <a class="button primary" href={pageHref('friends')}>
          Ir para Amigos
        </a>
      </section>

      <h2>O que fica guardado</h2>
      <p>
        De cada resultado: o nome de quem mandou, o jogo, o número do desafio, o placar, a regra e a grade.{' '}
        <b>As mensagens não são guardadas</b>, e nada vai para a internet. As imagens de um zip nunca são
        abertas.
      </p>
      <p>Os grupos ficam neste aparelho. Entram nos seus backups e somem com “Apagar tudo”.</p>

      <h2>Como funciona a tabela</h2>
      <ul>
        <li>A menor média fica em primeiro. Uma derrota vale um palpite a mais que o limite.</li>
        <li>
          Um dia sem jogar não conta, a menos que você dê um custo a ele em “Editar grupo”. Quem jogou menos
          da metade de quem mais jogou aparece abaixo.
        </li>
        <li>O melhor placar vence o dia, e quem empata divide. A semana começa na segunda.</li>
        <li>Sequência: desafios resolvidos dia após dia, até o último que você adicionou.</li>
        <li>
          No Reverso, contam as dicas, depois o tempo. Desistir vale {feminineNumber(MAX_REVERSE_ROWS)} dicas
          a mais.
        </li>
        <li>Só contam Diários jogados sem ajuda. Os seus entram sozinhos.</li>
        <li>
          Dois resultados do mesmo desafio ficam guardados, e você escolhe. Até lá, vale o que tem grade, ou
          então o pior. Um resultado citado não é de quem o citou.
        </li>
        <li>
          “Em seis” junta o Wordle, o Termo, outros parecidos e o Adivinhe. Vários na mesma data valem pela
          média.
        </li>
        <li>
          Os outros jogos seguem a sua data. Um resultado mais de um dia adiantado espera a data chegar.
        </li>
      </ul>

      <h2>Semanas e campeões</h2>
      <p>
        Uma semana ou um mês só tem campeão quando acaba. As setas voltam no tempo, e um toque em alguém
        mostra seus confrontos e títulos. “Enviar tabela” manda para a conversa uma imagem da tabela, com um
        link que qualquer pessoa abre.
      </p>

      <h2>Nomes</h2>
      <p>
        Em “Editar grupo”, escolha uma pessoa para mudar o nome, unir dois nomes, dizer “Sou eu”, repassar um
        resultado, ou remover a pessoa ou um resultado. Tudo pode ser desfeito e continua valendo quando a
        conversa é adicionada de novo.
      </p>

      <h2>No dia a dia</h2>
      <p>
        Copie as mensagens do dia e toque em Colar. Os resultados de quem o grupo já conhece entram na hora,
        com a opção Desfazer. O que for duvidoso aparece antes. Dá para colar até {MAX_CHAT_PASTE_BYTES / 1e6}{' '}
        MB, e um arquivo pode ter {MAX_CHAT_FILE_BYTES / 1e6} MB de texto.
      </p>
      <p>
        No Android, compartilhe uma mensagem ou a conversa exportada com o app instalado. No iPhone, escolha
        Salvar em Arquivos ao exportar, e abra com “Arquivo da conversa”.
      </p>

      <h2>O link da tabela</h2>
      <p>
        O link leva a própria tabela: nomes, os últimos placares e as grades do último dia, mas nenhum
        telefone. Quem tiver o link vê tudo isso e pode guardar o grupo, somar resultados e mandar de volta.
        Nada conta em dobro.
      </p>

      <h2>Descubra os palpites</h2>
      <p>
        Toque na grade de cinco letras de alguém para jogá-la como um Reverso, e pergunte se as palavras eram
        aquelas. No Wordle, você digita a resposta do dia uma vez. Se uma grade do Fivefold entregar um Diário
        aberto, você é levado a jogá-lo antes.
      </p>
    </>
  )
}
