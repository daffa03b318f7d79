format: 1
main: [3 Tin Sentry, 3 Gravel Ox]
extractors: [Hand Pump]
