title: 小さなゲーム
