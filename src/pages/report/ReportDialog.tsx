import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { inLanguage, languageTraits } from '../../core/language/language.ts'
import { lengthOf, readWordIn, type Word } from '../../core/word.ts'
import { packOf } from '../../core/word-pack.ts'
import { keyOfRound } from '../../history/history.ts'
import { keptField } from '../../platform/kept.ts'
import { wordsLanguage } from '../../platform/words-language.ts'
import { missingPart } from '../../play/lazy.tsx'
import { openReport, type Report, type WordComplaint } from '../../play/Report.tsx'
import { usePack } from '../../play/use-pack.ts'
import { helpHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { ChoiceBar } from '../../ui/ChoiceBar.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { WordField } from '../../ui/WordField.tsx'
import { ReportForm } from './ReportForm.tsx'

export function ReportDialog({ report }: { report: Report }): VNode {
  const onClose = (): void => {
    openReport.value = undefined
  }
  const [title, content] = partsOf(report)
  return (
    <Dialog title={title} onClose={onClose}>
      {content}
    </Dialog>
  )
}

function partsOf(report: Report): [title: string, content: VNode] {
  switch (report.kind) {
    case 'contact':
      return [text.report.contact, <ContactReport />]
    case 'pair':
      return [text.report.clueTitle, <ReportForm report={report} draftName={report.guess + report.answer} />]
    case 'scoring':
      return [
        text.report.clueTitle,
        <>
          <p class="small">{text.report.surprises(helpHref('repeated-letters'))}</p>
          <ReportForm report={report} draftName={keyOfRound(report.round)} />
        </>,
      ]
    default:
      return [
        text.report.wordTitle(report.word.toUpperCase()),
        <WordReport {...report} draftName={report.word} />,
      ]
  }
}

/** A word outside the list can only be missing. For one inside it, the player says what is wrong. */
function WordReport({
  kind,
  word,
  draftName,
}: {
  kind: WordComplaint
  word: Word
  draftName: string
}): VNode {
  const [complaint, setComplaint] = useState(kind === 'missing-word' ? 'unwanted-word' : kind)
  const words = usePack(packOf({ language: wordsLanguage.value, answer: word }))
  if (typeof words !== 'object') return <>{missingPart(word, words === 'missing')}</>
  const isListed = words.isAccepted(word)
  return (
    <>
      {isListed ? (
        <ChoiceBar
          legend={text.report.listed}
          options={text.report.complaints}
          value={complaint}
          onChange={setComplaint}
        />
      ) : (
        <p class="small">{text.report.unlisted}</p>
      )}
      <ReportForm
        report={{ kind: isListed ? complaint : 'missing-word', word, ...inLanguage(words.language) }}
        draftName={draftName}
      />
    </>
  )
}

/** Away from a round, the player gives the words that a report needs. */
function ContactReport(): VNode {
  const [about, setAbout] = useState<'word' | 'clue' | 'other'>('other')
  const [wordText, setWordText] = keptField('report/contact-word')
  const [answerText, setAnswerText] = keptField('report/contact-answer')
  const language = wordsLanguage.value
  const { alphabet, lengths } = languageTraits(language)
  const first = readWordIn(alphabet, wordText, lengths)
  const word = first.kind === 'word' ? first.word : undefined
  const answerLengths = word ? [lengthOf(word)] : lengths
  const second = readWordIn(alphabet, answerText, answerLengths)
  const answer = second.kind === 'word' ? second.word : undefined
  return (
    <>
      <ChoiceBar legend={text.report.about} options={text.report.topics} value={about} onChange={setAbout} />
      {about !== 'other' && (
        <WordField
          language={language}
          label={about === 'word' ? text.report.word : text.report.guess}
          lengths={lengths}
          text={wordText}
          onInput={setWordText}
        />
      )}
      {about === 'clue' && (
        <WordField
          language={language}
          label={text.report.answer}
          lengths={answerLengths}
          text={answerText}
          onInput={setAnswerText}
        />
      )}
      {about === 'word' && word && <WordReport kind="missing-word" word={word} draftName="contact" />}
      {about === 'clue' && word && answer && (
        <ReportForm report={{ kind: 'pair', guess: word, answer }} draftName="contact" />
      )}
      {about !== 'other' && !(word && (about === 'word' || answer)) && (
        <p class="quiet small">{about === 'clue' ? text.report.needsPair : text.report.needsWord}</p>
      )}
      {about === 'other' && <ReportForm report={{ kind: 'contact' }} draftName="contact" />}
    </>
  )
}
