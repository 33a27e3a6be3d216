# Readings that the grammar allows, but by which designers often mean something else. Such words are refused, and the
# reading is only offered. Each has regular expressions: `read` must be found in the reading, as the printer writes it,
# and `unless` must not. Under a language's name is what must be found in the typed words, in half-width letters.
# One with `rivals` does not apply to a game for two. An effect's regular wording is never in doubt.

a loss or a payment at the time of an action may be a change to its cost:
  read: '(\bafter .*|^\w+):\s+(you )?(lose|pay) \d'
  ja: '[るうく](時|とき|際)|時.*減ら'
  en: '^(?!.*\b(win|lose|this card|vp)\b).*\b(when|whenever|while|time) (you|\w+ing)\b[^.+]*-\d|\b(when|whenever|time)\b.*\bpay (\d+|an?|one) (extra|more|additional)\b'

doubling at the time of an action may be of what that action gives:
  read: '^(after .*|instead of .*):\s+(you )?gain (1 (\w+) per your \4|\(your (\w+)\) \5)'
  ja: '倍'
  en: 'double'

a gain or a draw at the time of another may be in place of it:
  read: '^after you (draw|gain)\b.*:\s+(you )?\1 '
  ja: '^(?!.*(追加|さらに|もう|も)).*[るうく](時|とき|際)'

more of the very thing that is gained or drawn may be in place of it:
  read: '^after you draw\b.*:\s+draw |^after you gain (\w+)\b.*:\s+gain \d+ \1\b'
  en: '^(?!.*(\+|\b(extra|more|additional|another|also|too|again|bonus|after)\b))'

a loss with no subject may be that of the rival who acted:
  read: '^(.*, )?(after|before|instead of) rival .*:\s+(you )?(pay|lose|discard) '
  ja: '^(?!.*(自分|あなた|こちら|こっち|私)(は|も|が|の)?[^\s]{0,12}(失|減|払|捨|-))'
  en: '^(?!.*\b(you|i) (must )?(pay|lose|discard|get)\b).*(-\d|\binstead\b)'

a rival's card that is sent back goes to its owner:
  read: '\b(pick_up|bury) .*\b(rival|of player)\b|\bmove .*\b(rival|of player)\b.* to your \w+'
  unless: '\bpick_up .*\bhand of\b|\brival (may )?(pick_up|move|bury)'
  ja: '^(?!.*(奪|盗|自分の(手札|山札|デッキ|捨て札|場)))'
  en: '^(?!.*\b(steal|take|your(?! (opp|rival|enem|foe)))\b)'

'"each" with nothing to go round':
  read: '\b(from|on|to) a rival\b|choose (a )?rival|a rival gain|\b(in_play|empty)\b|\breturn rival '
  unless: '\b(each|per)\b'
  ja: 'ずつ'
  en: '\b(an?|1|one) \w+ (on|in|onto|into) (empty|vacant|unoccupied) \w+s\b'

a rate after a payment may be for what was paid:
  read: '\b(pay|lose) (all|number) (\w+)\b[\s\S]*\b(per|count) (\d+ )?your \3\b|\bdiscard (each|some|up to)\b.*your hand[\s\S]*\b(per|count) .*your (hand|discards)'
  ja: '^(?!.*(残|余))'
  en: '^(?!.*\b(left|remaining|still)\b)'

a rate after a payment of several may be for those:
  read: '\b(pay|lose) [2-9] (\w+)\b[\s\S]*\bper (\d+ )?your \2\b'
  en: '^(?!.*\b(left|remaining|still|have|hold|own|your)\b)'

two goods before a rate may be a set:
  read: '\bgain \d+ \w+( and|\n *gain) \d+ \w+ per (\d+ )?your '
  ja: '\d[^\d、]{0,2}と[^、自あ]*\d.?(につき|ごと)|(終了|得点).*\d[^\d]{0,2}、[^、自あ]*\d.?(につき|ごと)'

goods after a rate may be part of a set:
  read: '\bper (\d+ )?your \w+ and \d+ (?!vp)\w+$'
  en: '\b(game end|end of (the )?game|endgame|scoring|worth)\b|\b(per|each|every) \d+ \w+ ?(and|[+,&]) ?\d'

a condition after goods that are set apart may be for those alone:
  read: '\b(gain|lose) \d+ \w+ and .* if |^ +if .*:\n(.*\n)*.*\b(gain|lose) \d+ \w+( and |\n *gain \d+ \w+$)'
  en: '\d[^.]*(\bplus|, and) [^.,]*\bif\b'

an exchange at the end of the game may be a rate:
  read: '\bpay \d[\s\S]*\bgain \d+ vp$'
  en: '^(?!.*\b(pay|spend))(?=.*\b(game end|end of (the )?game|endgame|scoring)\b).*[=→>]'

the next turn may be that of the rival who is spoken of:
  read: 'next time you take_turn[\s\S]*\brival\b'
  ja: '(?<!自分の)(?<!あなたの)次の(ターン|手番)'
  en: '(?<!your )next turn'

what is put off may take in the next sentence too:
  read: '^ {2}(before|after) the next time you take_turn:.*\n( {3,}.*\n)* {2}\S'
  ja: ''
  en: ''

each turn may be every player's:
  read: '\byou take_turn\b'
  ja: '(?<!自分の)(?<!あなたの)各(手番|ターン)の?(開始|終|はじめ|初め|始め|最初|最後)'

to have something done to a card is not to do it with that card:
  read: '\bwith (this|[\w ]*card)\b'
  ja: 'され'
  en: '^(?!.*\bwith\b).*\b(be|is|are|gets?) \w+ed\b'

what befalls something that is nobody's may be meant for one's own:
  read: '^(.*, )?(after|forbid|instead of) (?!your?\b|rival\b)'
  unless: '\b(your|this|rival)\b.*:|^forbid .*\b(your|this|rival)\b'
  ja: '^(?!.*(誰|全|すべて|いずれか))(.*を[^、。]{1,4}され|[^が]*され)'

what cannot be done to this card may bind everyone:
  read: '^forbid your \w+ this\b'
  ja: '^(?!.*(自分|あなた)は)'

a slash between goods may be a choice or a price:
  read: ''
  unless: 'choose one'
  ja: '\d[^\d\s/。]{0,2}/[^/。:]*\d[^\d/。]{0,2}を(得|もら|獲得|支払|払)'

one price in place of another:
  read: '\b(pay|discard) .*\n(\s*require possible\n)?\s*(pay|discard|lose) '
  ja: '[うる](代わり|かわり)に'

a price that comes after its gain is not paid first:
  read: '\bgain .*\n\s*pay '
  ja: '代わり|かわり|ただし'
  en: '\bbut\b'

to use a card "for" goods, with more to follow, may be to pay them:
  read: '\A\w+:\s+gain [\s\S]*^\w+:'
  en: '^(play|exhaust|activate|use|tap)( this( \w+)?| it)? for [^:]*$'

to end the game with something is not to bring its end about:
  read: '\bafter (you|rival) end_game\b'
  en: '\bends? the game (with|holding)\b'

'"otherwise" after an offer under a condition may answer either':
  read: '^( *)if .*:\n\1  (you )?may\b.*\n(\1   .*\n)*\1else:'
  en: '\b(otherwise|if not)\b'

to cash in, with nothing to follow, may be to gain:
  read: '\b(pay|lose) [^:\n]*\Z'
  en: '\bcash(es)? in\b'

what has already happened cannot be replaced:
  read: '^instead of \w+ (?!gain|pay|lose|draw)'
  ja: 'た(時|とき)'

a change to a number of every card may be meant for one:
  read: '(^|\A(?=[\s\S]*\bthis (turn|round))[\s\S]*?[: ] )((add|subtract) ((?! to | from ).)* (to|from)|multiply|set|cap) (?!your\b|rival\b|anyone\b)\w+( (by|to|at) \d+)?( (during|if|this|until) .*)?$'
  unless: '\bchoose\b|\bset \w+ to [a-z]'
  ja: '^(?!.*(すべて|全て|全部))'
  en: '^(?!.*\b(all|every|each) cards?\b)'

a change that follows an action may be meant to last:
  read: '^(add|subtract) .* your (?!gain|pay|lose|draw)\w+ during '
  ja: 'た(時|とき)'

whoever makes another discard may do the choosing:
  read: ''
  ja: '選[びん]で?、?[^、。]{0,6}させ'

your choice is not that of the player who acts:
  read: '\b(rival|player|of you) (choose one|\w+ .*\btheir\b)'
  en: '(?<!opponent of )(?<!player of )(?<!rival of )(?<!opp of )\byour (choice|choosing)'

a gain after a player is chosen may be no theft:
  read: '\bsteal\b'
  en: '\b(choose|pick|select) (\w+ ){1,2}\w+,? (and|then|and then) (gain|get|receive|earn|collect|score|obtain) (?![^.]*\b(from|off)\b)'

what another player hands over may be meant for you:
  read: '^(?!.*\byou pass).*\S pass .* to a rival'
  unless: '^\w+: pass|^ +pass'
  ja: '^(?!.*(他|ほか|別)の(プレイヤー|人)に)'

what is counted in bodies is in play:
  read: '\bin (your|their) hand\b'
  unless: '\b(gain|pay|lose|put|return|per)\b'
  ja: '^(?!.*手札).*\d体'

cards that one holds may be in hand:
  read: '\bcard in your (?!hand)'
  en: '^(?!.*\bin (play|your)\b).*\b(holds? (no|any|an?)|holding)\b'

cards "in play" may be everyone's:
  read: '\bcard in your '
  en: '^(?!.*\b(you|your|own)\b).*((?<!for )\b(all|each|every)|\b(destroy|kill|deal|there (is|are)))\b[^.]*\bin play\b'

cards that were just seen may be the ones meant:
  read: '\b(look_at|reveal) top [\s\S]*\bin your hand\b'
  ja: '^(?!.*手札(を|から|の|\d))'
  en: '^(?!.*\b(from|in) (your )?hand\b)'

several from a list may be any mix:
  read: '\bchoose one\b'
  ja: '(から|うち)[^\d。:]{0,8}[2-9](個|つ|枚)(?!の)'

a few cards "up to" may be a number to draw:
  read: '\bdraw_up_to [1-3]\b'
  ja: '\d枚まで引'

one more of an action may be a right to take it later:
  read: '\bmay\b'
  ja: 'もう1枚[^、。]{0,4}(できる|できます|える|えます)'
  en: '\b(may|can) (buy|purchase|hire|recruit) another\b'

a card in play with no number may be all of them:
  read: '^(?!.*\b(each|per|count|any|no|after|is|add|subtract)\b).*\bin_play\b'
  ja: '^(?!.*(1[体枚つ]|\d[体枚つ]まで|選|好きな|任意|対象))'

a rate before a choice may be for every option:
  read: 'choose one:\n.*\bper\b.*\n(?!.*\bper\b)'
  ja: '(につき|ごと)[^。」]*(か|または|or)'

a second amount under a condition may replace the first:
  read: '\bgain (?!.* if )(?:.* )?\d+ (\w+)\b.*\n(?: .*\n)* +gain \d+ \1 if |^(?:add|subtract) \d+ \w+ (your [\w ]+)\n(?:add|subtract) \d+ \w+ \2 if '
  ja: '^(?!.*(さらに|更に|追加|もう|おまけ|加えて|ボーナスで))(?!.*(なら|ば|たら|場合)[^。]*も\d)'

a ban with no object may be about this card:
  read: '^forbid your \w+( if .*)?$'
  ja: '^(?!.*(自分|あなた)は)(|.*[、。ばらは])[^をは、。]{1,4}(できない|できません|えない|えません|れない)'

cards that were just shown or moved may be the ones to count:
  read: '\b(reveal|look_at|draw|discard)\b.*\n(?: .*\n)* .*\b(per|any|no|count) (\d+ )?\w+ card in your (?!hand)'
  ja: '^(?!.*(自分|あなた|場))'

the opponent in an event may be the one on its other side:
  rivals: several
  read: '^(once per \w+, )?(after|before) [^:\n]*:.*(\n .*)*\brival\b|^(once per \w+, )?(after|before|add|subtract) .*\b(per|if) .*\brival\b'
  ja: '(時|とき|ら|たび|後|あと).*(?<!対戦)相手の(?!全|誰)|^(?!.*(から|相手|他|ほか)).*奪'
  en: '(?<!when )(?<!whenever )(?<!after )(?<!time )(?<!^if )\b(your|my) (opponent|opp|rival|enemy|foe)\b'

the object of the first of two events may be that of both:
  read: '^after you \w+ (?!card:)[^:\n]+:[\s\S]*^after you \w+:'
  ja: '(か|または|や)[^。]*(時|とき|たび|後|ら)'

a payment that buys nothing may be for what follows it:
  read: '^(?!.*take_turn)\S.*: pay [^\n]*\n\S'
  ja: ''
  en: ''

a step after a change at some time may happen at that time:
  read: '^(add|subtract) .*\n\w+: '
  ja: '^[^。]*(時|とき|では|中)、[^。]*。[^:、]*$'
  en: '^(in|when|whenever|during)\b[^.]*\. (you )?(gain|get|lose|pay|draw|discard) (?!.*\b(immediately|now|once|when|on play|end)\b)[^:]*$'

cards in a place may be followed by more in that place:
  read: '\bper .*card in your (\w+)\b[\s\S]*\bper (?!.*\bin your \1\b).*\bcard\b'
  ja: 'の[^、]+カード\d.につき[^、]*、[^、自あ]{1,5}カード\d.につき'

what is left at the end of a round may have been cleared away by then:
  read: '^after (?!you\b|rival\b|anyone\b|this\b|end_game\b)'
  ja: 'ラウンド.*(余|残)'
  en: '\bend\b.*\bround\b.*\b(left|leftover|remaining|unspent|unused|pay \d+ \w+ or)\b'

to draw afresh is to discard first:
  read: ''
  unless: '\b(discard|move|bury)\b'
  ja: '引き(直|なお)'

a figure before a card may be a number on it:
  read: ''
  unless: '\b(where|if)\b'
  ja: '\dのカード'

both neighbours are not one of them:
  read: ''
  unless: '\beach\b|\bper\b'
  ja: '両(隣|どなり)'

what is got for a gift may come from its receiver:
  read: '\ba rival gain\b[\s\S]*\bgain\b'
  ja: '渡.*もら'

a loss may be that of the rival who is tested:
  read: '\b(lose|pay|discard) .* if any rival\b'
  ja: '^(?!.*(自分|あなた)[はも])'

what comes of a rival's refusal may be yours:
  read: '\brival may .*(\n.*)*\n *else: (gain|draw)'
  ja: '^(?!.*(自分|あなた|そのプレイヤー|(プレイヤー|人)は[^。]*$))'

a second event with no subject may be the rival's too:
  read: '^after rival [\s\S]*^(after you|\w+:)'
  ja: '。(?!.*(自分|あなた|:))[^。]*た(時|とき|ら)'

to reach a number may be to pass it:
  read: '^whenever .* is [1-9]'
  ja: '^(?!.*ちょうど)'

a rival who discards "up to" may be meant to discard down to that:
  read: '\brival discard up to'
  ja: ''

a pile with no name may be the one that the card came from:
  read: '\bmove \w+ card '
  ja: '(?<!の)山[にへ]'

what can be had only once may be saved for later:
  read: '^once per game'
  unless: '\bmay\b'
  ja: 'でき|もらえ|られ|引け'

goods with no verb before "or" may be paid as the next ones are:
  read: 'choose one:\n *gain .*\n *(option:\n *)?(pay|lose) '
  ja: '\d[^\d。を」]{0,2}、?(か|または|or)'

a condition after an option that is set apart may be for that alone:
  read: '\bif .*:\n(.*\n)*.*choose one:'
  en: '[,(] ?or\b[^.]*\b(if|unless)\b(?! (you|they) (like|wish|want|prefer|do|can)\b)'

a rate after a choice may be for every option:
  read: 'choose one:\n(?!.*\bper\b) *gain .*\n(.*\n)*.*\bper\b'
  en: '\w or \+?(\d+|an?|one|two|three) \w+ (per|for each|for every)\b'

a rate may be for the pieces or goods that were just moved:
  read: '\b(?:(?:return|ruin|put) (?:each|some|up to \d+|[2-9]) (?:\w+ )*?|(?:steal|rival lose) \d+ |after you (?:pay|gain|lose) )(\w+)\b[\s\S]*\bper (\d+ )?your \1\b'
  en: '^(?!.*\b(per|for each|for every)\b[^.]*\b(you|your|i|my|own|left|remaining|still|world|board|map|play)\b)'

a rate may be for some of the cards that were just shown or moved:
  read: '\b(reveal|look_at|(draw|discard) (top )?([2-9]|up to|some|each))\b.*\n( .*\n)* .*\bper (\d+ )?\w+ card in your (?!hand)'
  en: '\b(per|each|every) (\d+ )?\w+( cards?)?([.,]|$)'

a test may be of the hand that was just shown:
  read: '\b(reveal|look_at) each card in .*hand.*\n( .*\n)* .*\b(any|no|count) \w+ card in (?!(your |their )?hand)'
  en: '^(?!.*\b(ha(ve|s)|there)\b.*\bin (play|your|their)\b)(?!.*\bcontrols?\b)'

another amount of the same under a condition may replace the first:
  read: '\bgain (\d+) (\w+)\n +gain (?!1 |\1 )\d+ \2 if |^add (\d+) to (your [\w ]+)\nadd (?!1 |\3 )\d+ to \4 if '
  en: '^(?!.*(\b((?<!or )more(?! than)|extra|additional(ly)?|addition|another|also|plus|bonus|further|too|on top|as well)\b|(?<!is )(?<!\d)\+))'

a drawback after a card's use may come of that use:
  read: '\A\w+:.*\n( .*\n)*(forbid |(after|whenever) .*: (lose|pay) )'
  en: '^(instant|action): [^:]*\. (?!.*\b(from (now|then)|thereafter|while|long as|always|permanent\w*)\b)[^:]*$'

what follows an instant may be meant for this turn:
  read: '\A\w+:.*\n( .*\n)*(add|subtract|after (?!end_game))'
  en: '^instant: [^:]*\. (your|when) (?!.*\b(from (now|then)|thereafter|while|long as|always|permanent\w*)\b)[^:]*$'

a reroll with no roll before it may be for every roll:
  read: '\A\w+:.*(\n .*)*\breroll\b'
  unless: '\broll\b'
  en: ''

a step "as long as" something holds may be meant to recur:
  read: '\A\w+:\s.*\bif\b'
  en: '^((as|so) long as|while)\b(?!.*\b(each|every|per|when|at|during|produces?|worth)\b)[^:]*$'

what one "can" do in some place may be a standing right:
  read: '\A\w+: may \w+ on '
  en: '^you can\b(?!.*\b(now|immediately|when|once)\b)'

bare goods before a verb may be the price of using a card:
  read: '\A\w+:\n +gain \d+ \w+\n'
  en: '^(action|activate|exhaust|tap|use)\W+(?<!\+)\d+ \w+[,.;] (gain|get|draw|take|steal)\b'

the place of the second of two events may be that of both:
  read: '^after you \w+( \w+)?:[\s\S]*^after you \w+ (.* )?(on|in) [^:\n]*:'
  en: '^[^.,:]*\bor\b[^.,:]* (on|in) '

what is taken after a gift may come from its receiver:
  read: '\brival gain\b.*\n +gain\b'
  en: '\bgive\b.*\btake (?![^.]*\bfrom\b)'

what is chosen and never used may be meant for the next step:
  read: '^ +choose (?:your )?(\w+)\n(?![\s\S]*\b\1\b)'
  en: ''

a piece is not put next to itself:
  read: '\bput (\w+) on .*\bnext to \1$'
  unless: '\b(after|choose) .*\b(put|place|move)\b.*:'
  en: '\b(adjacent|neighbou?ring) (?!to\b)'

a limit at the very end may be for every ability:
  read: '^after [\s\S]*^once per'
  en: '\. (only |max )?once (per|a|each) \w+\.?$'

a gain after the rivals' loss may be yours:
  read: '\brival lose .*\n *rival gain\b'
  en: '\w, (gain|get) '

an offer to pay for nothing may be for the gain after it:
  read: '^( +)may pay [^:\n]*\n\1gain\b'
  en: ''

points after a price may be what it buys:
  read: '\A\w+: pay .* and \d+ vp\Z'
  en: ', \d+ (vp|points?)\b'

a rival's piece does not go to your board:
  read: '\breturn .*\brival\b'
  en: '\b(opponent|player|enemy|rival)\S* \w+ (back )?to your\b'

several of "an opponent's" may all be of one:
  rivals: several
  read: '\b(up to )?[2-9] rival \w+'
  en: '\bof (an|one|another) (opponent|player|rival)\Ws\b'

a rate for each action may be for cards:
  read: '\bper action$'
  en: ''
