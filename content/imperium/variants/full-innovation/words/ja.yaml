variant: 手札が埋まるまで革新
