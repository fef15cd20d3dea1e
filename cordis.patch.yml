# The row has no config: a profile's config replaces it whole, so the defaults live in code.
- insert:
    - id: dsh-claimcheck
      name: dsh-claimcheck
