% What a user's program may call. None of these reaches a file, a process or the network.

% harmless(Library, Predicates): predicates that take no goal as an argument.
harmless(system,
    [ true/0, fail/0, false/0, repeat/0, throw/1,
      (=)/2, (\=)/2, (==)/2, (\==)/2, (@<)/2, (@>)/2, (@=<)/2, (@>=)/2, (=@=)/2, (\=@=)/2,
      compare/3, unify_with_occurs_check/2, subsumes_term/2,
      (is)/2, (<)/2, (>)/2, (=<)/2, (>=)/2, (=:=)/2, (=\=)/2, succ/2, plus/3, between/3, divmod/4,
      var/1, nonvar/1, atom/1, number/1, integer/1, float/1, rational/1, atomic/1, compound/1,
      callable/1, is_list/1, string/1, ground/1,
      functor/3, arg/3, (=..)/2, copy_term/2, term_variables/2, numbervars/3,
      length/2, memberchk/2, sort/2, sort/4, msort/2, keysort/2,
      name/2, atom_codes/2, atom_chars/2, char_code/2, atom_length/2, atom_concat/3, sub_atom/5,
      atom_number/2, number_codes/2, number_chars/2, atomic_list_concat/2, atomic_list_concat/3,
      upcase_atom/2, downcase_atom/2, char_type/2, code_type/2, term_to_atom/2,
      atom_string/2, number_string/2, string_chars/2, string_codes/2, string_concat/3,
      string_length/2, sub_string/5, split_string/4, string_upper/2, string_lower/2,
      get_time/1, statistics/2 ]).
harmless(lists,
    [ member/2, append/2, append/3, prefix/2, select/3, selectchk/3, select/4, selectchk/4,
      nextto/3, delete/3, nth0/3, nth1/3, nth0/4, nth1/4, last/2, same_length/2, reverse/2,
      permutation/2, flatten/2, clumped/2, max_member/2, min_member/2, sum_list/2,
      max_list/2, min_list/2, numlist/3, is_set/1, list_to_set/2, intersection/3, union/3,
      subset/2, subtract/3, proper_length/2 ]).
harmless(pairs,
    [ pairs_keys_values/3, pairs_keys/2, pairs_values/2, group_pairs_by_key/2, transpose_pairs/2 ]).
harmless(ordsets,
    [ list_to_ord_set/2, ord_add_element/3, ord_del_element/3, ord_selectchk/3, ord_memberchk/2,
      ord_subset/2, ord_subtract/3, ord_union/2, ord_union/3, ord_intersection/3, ord_disjoint/2 ]).
harmless(assoc,
    [ empty_assoc/1, get_assoc/3, put_assoc/4, del_assoc/4, list_to_assoc/2, assoc_to_list/2,
      assoc_to_keys/2, assoc_to_values/2 ]).
harmless(heaps, [empty_heap/1, add_to_heap/4, get_from_heap/4, list_to_heap/2, heap_size/2]).
harmless(random, [random/1, random_between/3, random_member/2, random_permutation/2]).
harmless(dif, [dif/2]).

% takes_goals(Library, Patterns): a number marks a goal, and says how many arguments it will be
% given. The guard checks that goal too.
takes_goals(system,
    [ not(0), once(0), ignore(0), forall(0, 0), findall(?, 0, ?), findall(?, 0, ?, ?) ]).
takes_goals(apply,
    [ maplist(1, ?), maplist(2, ?, ?), maplist(3, ?, ?, ?), maplist(4, ?, ?, ?, ?),
      include(1, ?, ?), exclude(1, ?, ?), partition(1, ?, ?, ?), convlist(2, ?, ?),
      foldl(3, ?, ?, ?), foldl(4, ?, ?, ?, ?) ]).
takes_goals(aggregate, [aggregate_all(?, 0, ?)]).
takes_goals(sort, [predsort(3, ?, ?)]).
takes_goals(solution_sequences, [limit(?, 0), distinct(?, 0)]).

offered_library(Library) :- harmless(Library, _) ; takes_goals(Library, _).
