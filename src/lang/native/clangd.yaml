# Written by etude, so that clangd knows what needs no #include.
If:
  PathMatch: .*\.(cpp|cc|cxx)
CompileFlags:
  Add: [-std=gnu++2b, -include, .etude.hpp]
Diagnostics:
  UnusedIncludes: None
---
If:
  PathMatch: .*\.c
CompileFlags:
  Add: [-std=gnu17, -include, .etude.h]
Diagnostics:
  UnusedIncludes: None
