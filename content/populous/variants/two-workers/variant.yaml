includes: [always-place]
