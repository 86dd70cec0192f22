import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Language } from '../core/language/language.ts'
import { chooseLanguage, forgetLanguageOffer } from '../platform/languages.ts'
import { loadTextIn, type Text } from '../text/text.ts'
import { SlimOffer } from '../ui/SlimOffer.tsx'
import './LanguageOffer.css'

/** Asks, in that language, whether to change to it. */
export function LanguageOffer({ language }: { language: Language }): VNode | null {
  const [says, setSays] = useState<Text['language']>()
  useEffect(() => {
    loadTextIn(language, 'first').then(
      (first) => {
        setSays(first.language)
        forgetLanguageOffer()
      },
      // With no connection, it waits for the next start.
      () => undefined,
    )
  }, [])
  if (!says) return null
  return (
    <div class="language-offer" lang={language}>
      <SlimOffer
        text={says.offer}
        action={says.accept}
        onAccept={() => chooseLanguage(language, language)}
        onDecline={() => setSays(undefined)}
      />
    </div>
  )
}
