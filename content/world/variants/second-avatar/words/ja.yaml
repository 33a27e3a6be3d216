variant: 2体目のアバター
words:
  create: {name: 創造の種類, do: 何かを創造する, when: 創造する時, quiet: true}
  wardrobe: {name: 控えのアバター, set: "{value}を控えのアバターにする"}
  kept_ep: 控えのEP
  former: 今までのアバター
  former_ep: 今までのEP
  two_avatars: {name: 控えのアバターを持つ, under: prepare}
  add_avatar: {name: アバターの追加, do: アバターを追加する}
  change_avatar: {name: アバターの交代, do: アバターを交代する}
