stdout-lost:
  ja: "結果を標準出力に書き込めません（{detail}）。> や | で指定した出力先を確かめてください。"
  en: "Cannot write to standard output ({detail}). Check where > or | sends it."
stderr-lost:
  ja: "メッセージを標準エラー出力に書き込めませんでした（{detail}）。2> で指定した出力先を確かめてください。"
  en: "Could not write messages to standard error ({detail}). Check where 2> sends them."
# Why the system refused, by the name of its error number.
errno-EACCES: &denied {ja: 許可がないか、ほかのアプリが使っています, en: "not permitted, or in use by another program"}
errno-EPERM: *denied
errno-EBUSY: &busy {ja: ほかのアプリが使っています, en: in use by another program}
errno-ETXTBSY: *busy
errno-EROFS: {ja: 読み取り専用の場所です, en: the place is read-only}
errno-ENOSPC: &full {ja: ディスクに空きがありません, en: the disk is full}
errno-EDQUOT: *full
errno-ENOENT: {ja: ファイルかフォルダがありません, en: there is no such file or folder}
errno-ENOTDIR: {ja: フォルダのはずの所にファイルがあります, en: a file is where a folder should be}
errno-EISDIR: {ja: ファイルではありません, en: it is not a file}
errno-EEXIST: {ja: 同じ名前のものがすでにあります, en: something of that name is there already}
errno-ENOTEMPTY: {ja: フォルダが空ではありません, en: the folder is not empty}
errno-EFBIG: {ja: 大きくなりすぎました, en: it has grown too large}
errno-ENAMETOOLONG: {ja: 名前が長すぎます, en: the name is too long}
errno-EINVAL: {ja: その場所では使えない名前か操作です, en: the name or the operation is not allowed there}
errno-ELOOP: {ja: リンクが循環しています, en: its links go round in a loop}
errno-EIO: {ja: ディスクか機器の読み書きに失敗しました, en: the disk or device failed}
errno-EBADF: {ja: 閉じられているか、書き込み用ではありません, en: "it is closed, or not for writing"}
errno-EMFILE: {ja: 開いているファイルが多すぎます, en: too many files are open}
errno-EXDEV: {ja: 別のディスクへは移せません, en: it cannot be moved to another disk}
