// The scan beside the words.
