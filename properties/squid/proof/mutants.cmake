# Writes mutants.hpp: the shipped text of the round for each mutant, in a namespace of its own.
set(text "")
foreach(file IN ITEMS solvers/squid/sort_three.hpp solvers/squid/round.hpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${file}")
  file(READ "${PROJECT_SOURCE_DIR}/${file}" part)
  string(APPEND text "${part}")
endforeach()
string(REGEX REPLACE "#(include|pragma)[^\n]*\n" "" text "${text}")

# Z3 must refute OBLIGATION once CODE, which must be in the text once, becomes REPLACEMENT.
function(mutant name obligation code replacement)
  string(FIND "${text}" "${code}" first)
  string(FIND "${text}" "${code}" last REVERSE)
  if(first EQUAL -1 OR NOT first EQUAL last)
    message(FATAL_ERROR "The mutant ${name} needs '${code}' to be in the round exactly once.")
  endif()
  string(REPLACE "${code}" "${replacement}" mutated "${text}")
  set(space "mutants_of::${name}")
  string(REGEX REPLACE "namespace stepcheck[:a-z]*" "namespace stepcheck::squid::${space}"
         mutated "${mutated}")
  set(pair "${space}::numbered, ${space}::play_round<${space}::Rounding::to_nearest>")
  set(texts "${texts}${mutated}" PARENT_SCOPE)
  set(row "{\"${name}\", Obligation::${obligation}, {${pair}, ${pair}}}")
  set(rows "${rows}      ${row},\n" PARENT_SCOPE)
endfunction()

mutant(scales_too_far fits_64_bits
       "const Number b = mid >> 2" "const Number b = (mid * 1073741824 * 2) >> 33")
mutant(divides_doubles divides_in_32_bits "(2 * b + a - 1, 2 * a)" "(4 * b + 2 * a - 2, 4 * a)")
mutant(never_stops divides_in_32_bits "if (a == 0) return false;" "")
mutant(sorts_too_little has_top_bit "order(mid, high);\n  order(low, mid);" "order(mid, high);")
mutant(numbers_twice starts_numbered "4 * litres[2] + 3" "4 * litres[2] + 2")
mutant(stops_at_one stops_when_empty "if (a == 0)" "if (2 > a)")
mutant(pours_twice none_empty_before
       "plan.add({source & 3, target & 3});"
       "plan.add({source & 3, target & 3}); plan.add({target & 3, source & 3});")
mutant(pours_into_itself names_two_buckets "{high & 3, low & 3}" "{low & 3, low & 3}")
mutant(never_turns source_is_fuller "quotient * a > b" "false")
mutant(pours_backwards source_is_fuller "{source & 3, target & 3}" "{target & 3, source & 3}")
mutant(swaps_the_bits source_is_fuller
       "{high & 3, low & 3}, {mid & 3, low & 3}" "{mid & 3, low & 3}, {high & 3, low & 3}")
mutant(miscounts_high keeps_true_state "2 * top - 1 - quotient" "2 * top - quotient")
mutant(loses_a_number keeps_true_state "target + (target & ~3)" "target + target")
mutant(rounds_up smallest_shrinks "2 * b + a - 1" "2 * b + 2 * a - 1")
mutant(errs_on_one_state keeps_true_state
       "return true;" "if (a == 987654321 && b == 999999937) high += 4;\n  return true;")

configure_file(mutants.hpp.in "${STEPCHECK_GENERATED}/properties/squid/proof/mutants.hpp" @ONLY)
