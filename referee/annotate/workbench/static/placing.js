// Placing the annotations that have lost their words.
