#pragma once
#ifdef KNOBS
extern int knob[32];
#define K(i, d) (knob[i] >= 0 ? knob[i] : (d))
#else
#define K(i, d) (d)
#endif
