variant: A Second Avatar
words:
  create: {name: Creating something, do: create something, when: while you prepare, quiet: true}
  wardrobe: {name: spare avatar, set: "keep {value} as your spare avatar"}
  kept_ep: spare avatar's EP
  former: former avatar
  former_ep: former EP
  two_avatars: {name: A spare avatar, under: prepare}
  add_avatar: {name: Adding an avatar, do: add an avatar}
  change_avatar: {name: Changing avatars, do: change avatars}
