repo:
  namespace: ream
  api: v2.0
