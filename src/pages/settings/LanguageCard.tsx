import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { LANGUAGES, type Language, languageTraits, parseLanguage } from '../../core/language/language.ts'
import { chooseLanguage, chooseWords } from '../../platform/languages.ts'
import { playersLanguage } from '../../platform/words-language.ts'
import { hasText, text, textLanguage } from '../../text/text.ts'
import { Fold } from '../../ui/Fold.tsx'

export function LanguageCard({ onStored }: { onStored: (isStored: boolean) => void }): VNode {
  const says = text.language
  const words = playersLanguage.value
  // The words follow the interface, unless the player has set them apart.
  const changeLanguage = (language: Language): void =>
    onStored(chooseLanguage(language, words === textLanguage ? language : words))
  const wordsSelect = (
    <>
      <LanguageSelect
        label={says.words}
        languages={LANGUAGES}
        value={words}
        onChange={(language) => onStored(chooseWords(language))}
      />
      <p class="quiet small">{says.wordsDetail}</p>
    </>
  )
  const [wasApart] = useState(words !== textLanguage)
  return (
    <div class="card stack">
      <LanguageSelect
        label={says.title}
        languages={LANGUAGES.filter(hasText)}
        value={textLanguage}
        onChange={changeLanguage}
      />
      {wasApart ? wordsSelect : <Fold title={says.otherWords}>{wordsSelect}</Fold>}
    </div>
  )
}

interface Props {
  readonly label: string
  readonly languages: readonly Language[]
  readonly value: string
  readonly onChange: (language: Language) => void
}

function LanguageSelect({ label, languages, value, onChange }: Props): VNode {
  const id = useId()
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={value}
        onChange={({ currentTarget }) => onChange(parseLanguage(currentTarget.value) ?? 'en')}
      >
        {languages.map((language) => (
          <option key={language} value={language} lang={language}>
            {languageTraits(language).name}
          </option>
        ))}
      </select>
    </div>
  )
}
