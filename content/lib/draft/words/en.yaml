words:
  stock: pile to draft from
  display: cards on offer
