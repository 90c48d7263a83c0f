/* What the guide says about each part of the panel. */
#ifndef BRAINS_PANEL_GUIDE_TOPICS_H
#define BRAINS_PANEL_GUIDE_TOPICS_H

enum { NEURONS, EYES, FIBRES, MOTOR, SEARCH, SETTLE, TOPICS };

/* For each topic TOPIC_LINES lines of at most 22 characters, of which the first is its heading. */
enum { TOPIC_LINES = 5 };
extern const char TOPIC_TEXT[];

#endif
