drifting: {ja: "ルールを少しずつ変えて試しています", en: "Trying small changes"}
drift-counted:
  ja: "{tried} 通りの変更を試しました。ゲームとして成り立つ変更は {valid} 通り、そのうち文章が付いてこない変更は {drifting} 通りです。"
  en: "Changes tried: {tried}. Valid: {valid}. Drifting: {drifting}."
drift-sampled:
  ja: "{possible} 通りのうち {tried} 通りの変更を試しました。ゲームとして成り立つ変更は {valid} 通り、そのうち文章が付いてこない変更は {drifting} 通りです。"
  en: "Changes tried: {tried} of {possible}. Valid: {valid}. Drifting: {drifting}."
drift-skipped:
  ja: "エラーがあるので、変更は試していません。エラーを直してから、もう一度実行してください。"
  en: "No change was tried. Mend the errors first."
needs-option:
  ja: "{given} は、{needed} と一緒に指定してください。"
  en: "{given} needs {needed}."
