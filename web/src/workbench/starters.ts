import aligned from "../../../py/follows/starters/aligned.py?raw";
import bigrams from "../../../py/follows/starters/bigrams.py?raw";
import editDistance from "../../../py/follows/starters/edit_distance.py?raw";
import meanVectors from "../../../py/follows/starters/mean_vectors.py?raw";
import overlap from "../../../py/follows/starters/overlap.py?raw";
import subsequence from "../../../py/follows/starters/subsequence.py?raw";

export const STARTERS = [
  { name: "overlap", title: "Word overlap", code: overlap },
  { name: "bigrams", title: "Bigram overlap", code: bigrams },
  { name: "subsequence", title: "Longest common subsequence", code: subsequence },
  { name: "edit_distance", title: "Edit distance", code: editDistance },
  { name: "mean_vectors", title: "The paper’s bag of words", code: meanVectors },
  { name: "aligned", title: "The paper’s alignment", code: aligned },
] as const;
