# Made by pin.py. Do not edit.
names:
  referee.annotate.draft:
  - drafting(corpus, source, who=)
  referee.annotate.editing:
  - set_kind(draft, clause, kind)
  - translate(draft, clause, text)
  referee.audit:
  - Audit
  - audit(*rulesets, knockout=, corpus=)
  - review(ids, *, corpus=)
  referee.compare:
  - Comparison
  - Conformance
  - CruxWeight
  - Fit
  - Matrix
  - Simulation
  - compare(left, right, *, readings=, witnesses=, seed=, corpus=)
  - conform(command, *, rules=, stated_only=, random=, seed=, timeout=, corpus=)
  - identify(file, *, among=, agreed=, corpus=)
  - identify_text(text, *, name=, among=, agreed=, corpus=)
  - matrix(*names, corpus=)
  - rank_cruxes(name, *, deals=, seed=, agreed=, jobs=, scheduler=, corpus=)
  - simulate(name, *, deals=, seed=, readings=, agreed=, cruxes=, jobs=, scheduler=, progress=, corpus=)
  - simulate_logs(name, *, deals=, seed=, readings=, agreed=, jobs=, scheduler=, progress=, corpus=)
  referee.edition.apparatus: [glossary(edition), notes(edition), parallels(edition), summaries(edition)]
  referee.edition.export:
  - to_json(edition, withheld=)
  - to_tei(edition, withheld=)
  referee.edition.house_rules: [problems(edition)]
  referee.edition.search:
  - search(edition, phrases)
  - uses(term, clauses)
  referee.edition:
  - Edition(corpus=, clauses=)
  - Edition.clauses(self)
  - Edition.to_json(self)
  referee.engine:
  - Act(player)
  - Amount
  - Breach(message, stands_as=, ends_deal=)
  - Caution(message, stands_as=, ends_deal=)
  - Deal
  - Dues
  - Event()
  - FAULT
  - Fault(name, player)
  - Gap(message, needs=, undetermined=, clause=)
  - Header()
  - Incident(player)
  - Moment(name)
  - Move(player)
  - NEXT_DEALER
  - POOL
  - Payment(payer, payee, amount)
  - Question(name, default, *, fixed=, hangs_on=, routine=)
  - Remark(message, left_out=)
  - SETTLEMENT
  - STAKES
  - Score(player, points)
  - Unpriced
  - Unreadable
  - Words(spellings)
  - defines(question)
  - judges(*events, opening=)
  - pays(*moments)
  - permits(*events)
  - written(*spellings)
  referee.games.baccara.payments:
  - bankers_natural_takes_lower_stakes(deal, /)
  - higher_point_wins_evens(deal, /)
  - stake_is_named_or_agreed(deal, punter, /)
  - stakes_come_first(deal, stakes, /)
  referee.games.baccara.play:
  - any_natural_is_shown_at_once(deal, /)
  - banker_chooses_first(deal, move, /)
  - banker_offers_once(deal, offers, /)
  - no_card_before_the_offer(deal, move, /)
  - no_more_cards_than(deal, player, /, *, cards)
  - offer_is_only_a_form(deal, offers, /)
  - only_holders_are_dealt_to(deal, player, /)
  - punter_may_accept_or_refuse(deal, move, /)
  - punters_back_two_tableaux(deal, player, /)
  - tens_are_dropped(deal, cards, /)
  referee.games.baccara.state:
  - Accepts(player, cards=, unseen=)
  - BaccaraDeal
  - HOLDER
  - Offers(player)
  - STAKE
  referee.games.besigue.declarations:
  - besigue(deal, cards, /, *, pair, single, double)
  - no_card_serves_twice_in_one_kind(deal, meld, /)
  - quinte_in_trumps(deal, cards, /, *, ranks, points)
  - seven_exchanged_scores(deal, player, /, *, points)
  - seven_turned_scores(deal, /, *, points)
  - single_besigue_may_be_doubled(deal, meld, /)
  referee.games.besigue.game:
  - a_pack_for_each_player(deal, /, *, ranks)
  - game_is_won_in_hand(deal, /)
  - may_always_renounce(deal, play, /)
  referee.games.besigue.state: [BesigueDeal]
  referee.games.bog.betting:
  - all_who_withdraw_pay_the_bog(deal, player, /, *, jetons)
  - bogue_needs_a_combination(deal, speech, /)
  - opening_exceeds_the_first_stake(deal, bet, /, *, by)
  - player_may_give_up_his_stake(deal, withdraw, /)
  - strongest_combination_wins(deal, /)
  - to_bogue_is_to_stake_at_once(deal, /)
  - who_bogues_then_withdraws_pays_the_bog(deal, player, /, *, jetons, unless_he_staked=)
  referee.games.bog.combinations:
  - cards_alike(deal, cards, /, *, name, count)
  - higher_cards_win(deal, combination, cards, /, *, side_cards=)
  - misti(deal, cards, /, *, jack, in_the_pair=)
  - one_beats_another(deal, name, /, *, beats)
  - two_bogs(deal, cards, /)
  referee.games.bog.deal:
  - all_but_the_talon_is_dealt(deal, player, /, *, talon)
  - board_card_turned_up_pays_the_dealer(deal, /)
  - dealer_may_exchange_the_turn_up(deal, exchange, /)
  - dealt_by_ones_twos_or_threes(deal, deals, /, *, most)
  - hands_are_agreed(deal, player, /, *, players, at_will=)
  - other_deal_is_not_agreed(deal, /)
  - pack_is_agreed(deal, /, *, players, at_will=)
  referee.games.bog.events:
  - Board(cards)
  - Bogue(player, amount=)
  - Exchanges(player, card=)
  - Forgets(player, card=)
  - Inspects(player)
  - Jetons(points)
  - WinsTheBog(player)
  referee.games.bog.payments:
  - stake_not_taken_at_once_is_lost(deal, forgets, /)
  - winner_is_paid_for_each_card_left(deal, /)
  referee.games.bog.play:
  - king_ends_a_run(deal, played, /)
  - player_on_lead_may_inspect_the_talon(deal, look, /)
  - winner_of_the_bog_plays_first(deal, play, /)
  referee.games.bog.stakes:
  - dealer_also_stakes_on_the_bog(deal, /, *, jetons)
  - dealer_or_eldest_covers_the_board(deal, /)
  - each_stakes_on_the_compartment_before_him(deal, /)
  - other_board_is_not_used(deal, /)
  - players_sit_round_the_board(deal, /)
  - players_stake_only_when_they_are(deal, /, *, players)
  - stake_is(deal, /, *, jetons)
  referee.games.bog.state: [BARE_BOGUE, BEATS, BogDeal, COMBINATION, EXTRA_CARDS, FORGETTING, HEIGHT,
    PLACES, STAKE, TAKEN_OUT, TURNING_UP]
  referee.games.bog_modern.betting:
  - bogue_is_first_announced(deal, bet, /)
  referee.games.bog_modern.deal:
  - board_is_as_declared(deal, /)
  - card_taken_out_does_not_appear(deal, event, /)
  - one_card_is_taken_out(deal, /, *, players, rank)
  - others_may_play_by_agreement(deal, seating, /, *, players)
  - sevens_are_taken_out(deal, /, *, players, ranks)
  - turn_up_counts_for_the_dealer(deal, player, /)
  - turn_up_is_called_trump(deal, header, /)
  - turn_up_stays_on_the_table(deal, exchange, /)
  referee.games.bog_modern.payments:
  - winner_is_paid_for_each_card_but_aces(deal, /, *, pictured=)
  referee.games.bog_modern.play:
  - another_suit_follows_the_top_card(deal, play, /)
  referee.games.boston.auction:
  - bid_names_its_suit(deal, bid, /)
  - bidder_must_play(deal, withdraws, /)
  - bids_a_contract_of_the_game(deal, bid, /)
  - colours_rank(deal, bid, /, *, colours, contracts=)
  - defenders_must_play(deal, withdraws, /)
  - each_speaks_once(deal, player, /)
  - eldest_speaks_first(deal, /)
  - equal_bid_needs_a_better_suit(deal, bid, /)
  - hands_are_examined_in_silence(deal, talks, /)
  - in_the_suit_of_the_independance(deal, bid, /, *, contracts)
  - ladder(deal, name, /, *, contracts)
  - misere(deal, name, /, *, contract)
  - must_be_higher(deal, bid, /)
  - must_hold_the_four_aces(deal, bid, /)
  - no_bid_after_a_pass(deal, bid, /)
  - only_a_simple_bid_is_supported(deal, support, /)
  - only_in_belle_or_petite(deal, bid, /, *, contracts=)
  - only_one_supports(deal, support, /)
  - outbid_player_speaks_again(deal, player, /)
  - passer_may_still_support(deal, player, /)
  - passer_may_support_the_dealer(deal, player, /)
  - simple(deal, name, /, *, alone, together)
  - solo(deal, name, /, *, contract, tricks)
  - solo_in_any_suit(deal, bid, /, *, contracts=)
  - speaks_in_turn(deal, speech, /)
  - suits_rank(deal, bid, /, *, suits)
  - support_closes_the_auction(deal, player, /)
  referee.games.boston.deal:
  - belle(deal, suit, /)
  - belle_lasts_the_game(deal, header, /)
  - belle_turned_again_stays_belle(deal, suit, /)
  - boston_is(deal, /, *, card)
  - card_seen_is_dealt_again(deal, incident, /)
  - dealt_by_fours_or_threes_then_one(deal, deals, /)
  - early_turn_up_is_dealt_again(deal, incident, /)
  - first_turn_up_is_belle(deal, /)
  - jack_of_hearts_when_trumps_are(deal, /, *, suit)
  - jack_of_hearts_when_turn_up_is(deal, /, *, suit)
  - misdeal_is_dealt_again(deal, incident, /)
  - no_boston_in_a_misere(deal, /)
  - same_dealer_deals_again(deal, /)
  - spoilt_deal_is_not_played(deal, move, /)
  - turn_up_is_petite(deal, suit, /)
  - turn_up_stays_until_the_lead(deal, takes, /)
  referee.games.boston.events:
  - Abandons(player)
  - Announces(player, suit)
  - Basket(fiches)
  - Belle(suit)
  - Bid(player, contract=, suit=)
  - Claims(player, debtor)
  - Cumulates(player)
  - Finds(player, card)
  - HidesHand(player)
  - Lays(player, card)
  - LeavesCorbeille(player)
  - MixesTricks(player)
  - Picks(player, card)
  - Places(cards)
  - Refuses(player)
  - Sees(player, card=)
  - Shares(player)
  - ShowsHand(player)
  - Signals(player, suit=)
  - Support(player)
  - TakesTurnUp(player)
  - Talks(player)
  - TurnsUpEarly(player)
  - Withdraws(player)
  referee.games.boston.game:
  - consent_ends_the_game(deal, incident, /)
  - corbeille_is_shared(deal, incident, /)
  - cumulating_comes_after_the_game(deal, request, /)
  - cumulating_shares_everything(deal, incident, /)
  - each_basket_holds(deal, basket, /, *, fiches)
  - each_sits_at_the_matching_card(deal, pick, /)
  - finder_deals_first(deal, finds, /, *, card)
  - game_ends_after_its_rounds(deal, new, /)
  - game_is_so_many_rounds(deal, number, /, *, rounds, deals=)
  - last_rounds_are_double(deal, /, *, rounds, double, deals=)
  - lowest_card_deals_first(deal, pick, /)
  - no_stake_after_the_rounds(deal, /)
  - play_goes_on_for_the_corbeille(deal, new, /)
  - seats_follow_the_cards_drawn(deal, pick, /)
  - sharing_needs_every_consent(deal, shares, /)
  - waiting_betes_go_in_at_once(deal, incident, /)
  referee.games.boston.honours:
  - honours_are_paid(deal, /)
  - honours_at_an_agreed_rate(deal, held, /, *, least)
  - honours_go_with_the_contract(deal, /)
  - honours_of_the_suit_bid(deal, /, *, ranks)
  - paris_card_pays_honours(deal, /)
  - paris_honours(deal, held, /, *, contract, honours)
  referee.games.boston.incidents:
  - corbeille_not_taken_stays(deal, /)
  - game_is_left_only_after_a_signal(deal, abandons, /)
  - last_trick_may_be_seen(deal, look, /)
  - misnamed_card_stands(deal, play, /)
  - no_claim_after_the_cut(deal, claim, /)
  - no_looking_back(deal, look, /)
  - no_signals(deal, signal, /)
  - partners_keep_their_tricks_apart(deal, mixes, /)
  referee.games.boston.payments:
  - boston_is_paid_double_in_belle(deal, /, *, fiches)
  - consolation_from_a_partner_who_loses_alone(deal, /, *, fiches)
  - consolation_from_every_loser(deal, /, *, fiches)
  - corbeille_holds_the_stakes(deal, /)
  - defenders_share_equally(deal, amount, /)
  - defenders_take_the_bete(deal, /)
  - defenders_take_the_corbeille(deal, /)
  - each_opponent_pays_the_winners(deal, /)
  - each_pays_the_holder_of_the_boston(deal, /, *, fiches)
  - losers_make_the_bete(deal, /)
  - losers_pay_each_opponent(deal, /)
  - winners_take_the_corbeille(deal, /)
  referee.games.boston.play:
  - bidder_leads(deal, /)
  - card_laid_is_led(deal, play, /)
  - discards_as_the_contract_says(deal, discard, /)
  - each_discards_one(deal, /, *, contract)
  - four_aces_may_renounce(deal, play, /, *, tricks)
  - hand_lies_open(deal, hides, /, *, contract)
  - no_play_without_a_bid(deal, act, /)
  - no_trumps_in_a_misere(deal, /)
  - suit_bid_is_trumps(deal, /)
  referee.games.boston.prices:
  - agreed_price_and_overtricks(deal, /)
  - has_no_price_for(deal, /, *, items, contracts=)
  - loser_pays_the_agreed_price(deal, /)
  - overtrick_price_is_lost(deal, /, *, contracts)
  - overtrick_price_never_given(deal, /)
  - paris_overtrick(deal, /, *, contracts)
  - paris_price(deal, /, *, contracts)
  - paris_slam_alone(deal, /)
  - paris_slam_of_partners(deal, /)
  - paris_slam_on_the_table(deal, /)
  - price_by_suit(deal, /)
  - price_by_suit_or_colour(deal, /)
  - price_is_lost(deal, /, *, contracts)
  - price_never_given(deal, /)
  - slam_doubles_an_agreed_price(deal, /)
  - tricks_count_as_played(deal, /)
  referee.games.boston.questions: [BELLE, BETE_GOES_TO, BOSTON, COLOUR, CONTRACT, CORBEILLE, DISCARDS,
    DUTY, FIRST_SPEAKER, FOR_LOST_TRICKS, FOR_MISSED_DUTY, FOR_NO_TRICK, FOR_SLAM, FOR_TRICKS, HONOURS,
    HONOURS_ARE_PAID, HONOURS_PRICE, IN_BELLE, LOSSES, LOST_TRICKS, MAY_SPEAK, MULTIPLIER, OVERTRICKS,
    OVERTRICK_PRICE, PART, PAST_THE_ROUNDS, PRICE, PRICED_BY, REDEAL, RESULT, RUNG, SHARES_OUT, SLAM,
    STAKE, SUIT_RANK, TABLE, TRUMP, WINDING_UP, WINNINGS]
  referee.games.boston.results:
  - bidder_owes_his_bid(deal, player, /)
  - lone_player_wins_or_loses_alone(deal, /)
  - partner_short_of_his_count_bears_a_failure(deal, /)
  - partner_short_of_his_count_loses_alone(deal, /)
  - partners_win_or_lose_together(deal, /)
  - supporter_owes(deal, player, /, *, tricks)
  referee.games.boston.revokes:
  - other_revokes_cost_what_is_agreed(deal, fault, /)
  - revoker_makes_a_bete(deal, /)
  - revoker_pays_for_a_failure(deal, /, *, fiches, compound=)
  - revoking_partnership_wins_nothing(deal, /)
  referee.games.boston.stakes:
  - all_pass_doubles_the_corbeille(deal, /)
  - bete_waits_by_agreement(deal, /)
  - dealer_adds_his_stake(deal, /)
  - no_stake_while_betes_wait(deal, /)
  - stake_at_every_deal(deal, /, *, fiches)
  - stake_into_an_empty_corbeille(deal, /, *, fiches)
  - the_others_stake(deal, /)
  - waiting_betes_fill_an_empty_corbeille(deal, /)
  referee.games.boston.state: [BostonDeal]
  referee.games.boston.tariff:
  - belle_is_double(deal, /, *asked, table, of)
  - each_overtrick_like_the_first(deal, won, /)
  - for_all_thirteen_tricks(deal, lost, /, *, table, fiches, after)
  - for_each_further_trick(deal, lost, /, *, table, fiches, after, earlier)
  - for_each_lost_trick(deal, lost, /, *, table, fiches, after=, up_to=)
  - for_no_trick(deal, lost, /, *, table, fiches)
  - for_the_duty(deal, won, /, *, table, colour, fiches)
  - for_the_missed_duty(deal, lost, /, *, table, fiches, after=)
  - for_the_slam(deal, won, /, *, table, colour, fiches, flat=)
  - for_tricks(deal, won, /, *, table, colour, tricks, fiches)
  - losses_by_the_tariff(deal, /)
  - lost_tricks_are_the_defenders(deal, lost, /)
  - lost_tricks_are_those_short(deal, lost, /)
  - paris_card_excludes_the_tariff(deal, /)
  - printed_price_is_not_agreed(deal, /)
  - slam_doubles_duty_and_overtricks(deal, won, /)
  - slam_is_every_trick(deal, /)
  - table_for_a_simple_bid(deal, /, *, supported)
  - table_for_an_independance(deal, /, *, contracts)
  - unsupported_slam_at(deal, /, *, tricks)
  - winnings_by_the_tariff(deal, /)
  referee.games.bouillotte.game:
  - deal_passes_to_the_next_seat(deal, /)
  - decave_returns_with_as_much_as_the_others(deal, player, caves, /)
  - decave_yields_his_seat(deal, player, caves, /)
  - each_antes(deal, /, *, jetons)
  - each_seat_is_dealt(deal, player, /, *, cards)
  - each_sits_down_with(deal, /, *, jetons)
  - only_a_decave_returns_and_for_that_sum(deal, entry, /, *, or_less=)
  - only_those_seated_have_a_cave(deal, header, /)
  - only_those_seated_take_part(deal, event, /)
  - so_many_sit(deal, /, *, seats)
  - stake_is_within_the_smallest_cave(deal, bet, /)
  referee.games.bouillotte.showdown:
  - best_suit_wins(deal, /)
  - brelan_beats_any_point(deal, /)
  - highest_card_absorbs_its_suit(deal, suit, /, *, even_if_passed=)
  - pair_with_the_turn_up_is_a_brelan(deal, player, /)
  - priority_has_first_pick_of_a_suit(deal, suit, /)
  - suit_is_counted_over_all_hands(deal, suit, /)
  - three_of_a_rank_are_a_brelan(deal, player, /)
  referee.games.bouillotte.state:
  - BRELAN
  - BouillotteDeal
  - CAVE
  - INCOMER
  - OWNER
  - POINT
  - RE_ENTRY
  - ReEnters(player, amount)
  - SEATS
  - Stacks(points)
  referee.games.brisque.deal:
  - dealt_in_rounds(deal, deals, /, *, rounds)
  referee.games.brisque.declarations:
  - no_card_serves_in_two_sequences(deal, meld, /, *, barred)
  - same_meld_scores_once(deal, meld, /)
  - sequence(deal, cards, /, *, values, in_trumps)
  referee.games.brisque.state: [BrisqueDeal]
  referee.games.common.banker:
  - bank_passes_unless_kept(deal, /)
  - banker_does_not_stake(deal, stakes, /)
  - bust_above(deal, cards, /, *, limit)
  - card_drawn_is_in_the_pack(deal, draw, /)
  - natural_is(deal, point, /, *, points)
  - punters_speak_then_the_banker(deal, /)
  referee.games.common.banking:
  - BUST
  - Draws(player, cards=, unseen=)
  - FINISHED
  - NATURAL
  - Stakes(player, amount)
  referee.games.common.board:
  - BOARD
  - board_card_left_in_hand_doubles_its_box(deal, /)
  - board_card_wins_its_box(deal, play, /)
  - board_has_no_other_box(deal, /, *, besides=)
  - board_pictures(deal, /, *, cards)
  - boxes_not_won_stay(deal, new, /)
  referee.games.common.cards: [CardDeal, HAND_SIZE, PACK]
  referee.games.common.deal:
  - cards_rank(deal, /, *, ranks)
  - cut_by_the_player_before_the_dealer(deal, cut, /)
  - deal_passes_on(deal, /)
  - deals_in_turn(deal, header, /)
  - each_card_is_dealt_once(deal, holds, /)
  - each_is_dealt(deal, player, /, *, cards)
  - hand_is_of_the_right_size(deal, holds, /)
  - nothing_is_done_after_the_end(deal, move, /)
  - number_of_players(deal, seating, /, *, least, most)
  - pack_of(deal, /, *, ranks, packs=)
  - seats_are_kept(deal, seating, /)
  - turn_up_is_in_the_pack(deal, header, /)
  - turn_up_is_the_dealers(deal, holds, /)
  referee.games.common.drawing:
  - PLAYED_OUT
  - Talon(cards)
  - draws_what_is_due(deal, draw, /)
  - talon_is_the_rest_of_the_pack(deal, header, /)
  referee.games.common.events:
  - Cuts(player)
  - Deals(player, rounds)
  - Discard(player, cards=, unseen=)
  - Draw(player, cards=, unseen=)
  - Exchange(player, cards=, unseen=)
  - Holds(player, cards, more=)
  - Leader(leader)
  - LooksAtTrick(player, number)
  - Misdeals(player)
  - Pass(player)
  - Play(player, card)
  - Revokes(player)
  - Took(player, tricks)
  - Trick(cards)
  - Trump(suit)
  - TurnUp(card)
  referee.games.common.exchange:
  - discards_no_more_than_the_hand(deal, discard, /)
  - draws_only_after_discarding(deal, draw, /)
  - last_discard_is_still_made_up(deal, draw, /)
  - talon_makes_up_the_discard(deal, draw, /)
  - talon_must_suffice(deal, discard, /, *, kept=)
  referee.games.common.going_out:
  - GAME
  - OUT
  - first_to_reach_game_wins(deal, /)
  - game_is(deal, /, *, points)
  - game_wins_the_stake(deal, /)
  - highest_to_reach_game_wins(deal, /)
  - score_is_short_of_game(deal, standing, /)
  referee.games.common.melding:
  - COMBINATION
  - DRAWERS
  - DRAWS_FIRST
  - EXCHANGED
  - LAST_DRAWN
  - MELDED
  - Meld(player, cards)
  - TURNED
  - TakesTurnUp(player, card=)
  - WON_IN_HAND
  referee.games.common.melds:
  - all_draw_and_the_winner_first(deal, winner, /)
  - cards_won_score(deal, /, *, values)
  - four_of_a_rank(deal, cards, /, *, values)
  - last_trick_scores(deal, /, *, points)
  - marriage(deal, cards, /, *, plain, trumps)
  - may_meld_the_card_drawn(deal, /)
  - may_renounce_while_the_talon_lasts(deal, play, /)
  - meld_scores_at_once(deal, meld, /)
  - melds_a_combination_in_hand(deal, meld, /)
  - one_meld_to_a_trick(deal, meld, /)
  - only_after_winning_a_trick(deal, move, /)
  - seven_of_trumps_takes_the_turn_up(deal, takes, /)
  - turn_up_lies_under_the_talon(deal, /)
  referee.games.common.payments:
  - pays_what_is_due(deal, paid, /)
  - revoke_has_no_price(deal, fault, /)
  referee.games.common.play:
  - count_agrees_with_the_play(deal, took, /)
  - counts_add_up(deal, took, /)
  - discards_cards_held(deal, discard, /)
  - eldest_leads(deal, /)
  - highest_trump_or_else_highest_of_the_suit_led(deal, /)
  - must_follow_suit(deal, play, /)
  - must_head_the_trick(deal, play, /)
  - must_trump_when_void(deal, play, /)
  - need_not_beat(deal, play, /)
  - need_not_trump(deal, play, /)
  - plays_a_card_held(deal, play, /)
  - plays_in_turn(deal, play, /)
  - recorded_revoke(deal, revoke, /)
  - tricks_are_counted_once(deal, took, /)
  referee.games.common.runs:
  - CARD_PLAYED
  - FOLLOWED_BY
  - GOING_OUT
  - IS_OUT
  - Run(player, cards)
  - eldest_plays_first(deal, play, /)
  - first_rid_of_his_cards_wins(deal, player, /)
  - holder_of_the_next_card_takes_over(deal, play, /)
  - last_player_goes_on_after_a_stop(deal, play, /)
  - next_higher_of_any_suit(deal, played, /)
  - next_higher_of_the_suit(deal, played, /)
  - player_runs_on_while_he_can(deal, play, /)
  - top_card_keeps_the_lead(deal, play, /)
  referee.games.common.showdown:
  - Counters(points)
  - ENDS
  - MAY_BE_DONE
  - POINT
  - PURSE
  - Stands(player)
  - TO_SPEAK
  - VALUE
  - cards_count(deal, card, /, *, ace, courts)
  - each_starts_with(deal, /, *, counters)
  - ends_when_all_have_spoken(deal, /)
  - shows_cards_held(deal, shows, /)
  - speaks_in_turn(deal, move, /)
  referee.games.common.showing:
  - Shows(player, cards)
  - shows_his_own_cards(deal, shows, /)
  referee.games.common.staying:
  - IS_PLAYED
  - SPEAKER
  - Stays(player)
  - each_speaks_once_from_the_eldest(deal, /)
  - play_needs(deal, /, *, players)
  - sheet_notes_a_pass_among_the_tricks(deal, passing, /)
  - speaks_in_turn(deal, word, /)
  referee.games.common.tricks: [FIRST_LEADER, RANKS, TRICK_WINNER, TrickDeal]
  referee.games.common.trumps:
  - TRUMP
  - must_overtrump(deal, play, /)
  - turn_up_makes_trumps(deal, /)
  referee.games.common.vying:
  - Bet(player, amount)
  - Call(player)
  - PRIORITY
  - SHOWDOWN
  - SPEAKER
  - Speech(player)
  - WINNER
  - WITHDRAWAL
  - Wins(player)
  - Withdraw(player)
  - Won(player)
  - each_speaks_from_the_eldest(deal, /)
  - elder_hand_has_priority(deal, players, /)
  - lone_bettor_wins(deal, /)
  - speaks_in_turn(deal, speech, /)
  - speech_goes_round_until_stakes_are_level(deal, /)
  - stake_covers_or_raises(deal, speech, /)
  - stake_is_within_his_means(deal, speech, /)
  - winner_is_rightly_named(deal, wins, /)
  - winner_must_be_known(deal, /)
  - winner_takes_the_pot_and_the_stakes(deal, winner, /)
  referee.games.ecarte.events: [Accepts(player), Answer(player), DeclaresKing(player), HidesDiscard(player),
    Proposes(player), Refuses(player)]
  referee.games.ecarte.exchange:
  - dealer_grants_or_refuses(deal, answer, /)
  - discard_lies_face_up(deal, lapse, /)
  - eldest_exchanges_and_then_the_dealer(deal, discard, /)
  - eldest_may_ask_again(deal, proposal, /)
  - eldest_proposes_before_leading(deal, proposal, /)
  - no_grant_from_a_spent_talon(deal, grant, /, *, kept)
  - proposal_is_seen_through(deal, act, /)
  - refusal_ends_the_exchanges(deal, move, /)
  referee.games.ecarte.scoring:
  - king_declared(deal, player, /, *, points)
  - king_is_declared_before_playing(deal, declares, /)
  - king_turned_up(deal, /, *, points)
  - not_asking_and_losing_gives(deal, /, *, points)
  - not_asking_and_losing_takes_off(deal, /, *, points)
  - point_or_vole(deal, /, *, point, vole)
  - refusing_at_once_and_losing_gives(deal, /, *, points)
  - sheet_notes_the_king_after_the_tricks(deal, declares, /)
  - winner_of_the_deal_marks(deal, /)
  referee.games.ecarte.state: [EcarteDeal, FOR_THE_DEAL, KING, TRICKS, TURNED]
  referee.games.fontainebleau.auction:
  - CORRESPONDS
  - no_lower_suit_corresponds(deal, bid, standing, /)
  - only_the_same_suit_corresponds(deal, bid, standing, /)
  - overcalls_in_the_corresponding_suit(deal, bid, /, *, contract, over)
  - picolo(deal, name, /, *, tricks)
  referee.games.fontainebleau.deal:
  - no_bid_in_belle_or_petite(deal, bid, /)
  - no_card_is_turned_up(deal, event, /)
  - no_suit_is_belle(deal, header, /)
  referee.games.fontainebleau.payments:
  - higher_suits_are_dearer(deal, /, *, suits)
  - honours_count_as(deal, held, /, *, counts)
  - honours_of_every_suit(deal, /, *, ranks)
  - slam_of_partners_and_their_overtricks(deal, /)
  referee.games.fontainebleau.play:
  - highest_card_of_the_highest_suit(deal, /, *, suits)
  - is_an_ordinary_card(deal, play, /, *, card)
  - no_trumps_in_a_picolo(deal, /)
  referee.games.lansquenet.events:
  - Backs(player, amount, on=, card=)
  - Rejouissance(card)
  referee.games.lansquenet.payments:
  - dealer_loses_on_drawing_his_own_card(deal, /)
  - dealer_loses_on_the_rejouissance(deal, /)
  - dealer_loses_what_he_had_won(deal, /)
  - dealer_wins_on_a_card_paired_in_the_dealing(deal, /)
  - dealer_wins_on_each_card_that_he_pairs(deal, /)
  - every_card_is_seen(deal, /)
  referee.games.lansquenet.play:
  - anyone_may_stake_while_that_is_unknown(deal, backs, /)
  - deal_may_have_been_kept_unseen(deal, header, /)
  - dealer_alone_draws(deal, draw, /)
  - dealer_may_waive_his_right(deal, header, /)
  - draws_his_own_card(deal, /)
  - ends_on_his_card_or_the_last_stake(deal, /)
  - paired_by_a_draw(deal, place, /)
  - paired_in_the_dealing(deal, place, /)
  - rejouissance_may_be_his_card(deal, /)
  - winning_every_carte_droite_keeps_the_deal(deal, /)
  referee.games.lansquenet.stakes:
  - carte_droite_carries_the_stake(deal, place, /)
  - double_card_carries_more(deal, place, /, *, times)
  - early_stakes_suit_the_dealer(deal, header, /)
  - stakes_go_on_a_live_card(deal, backs, /)
  referee.games.lansquenet.state: [DROITE, LansquenetDeal, OWN_CARD, PAIRED, WINS_RETURNED]
  referee.games.mouche.deal:
  - exchanges_in_turn(deal, discard, /)
  - may_play_without_drawing(deal, stays, /)
  - mouche_is_one_suit(deal, shows, /, *, cards)
  - mouche_is_shown_before_the_lead(deal, shows, /)
  - mouche_may_answer_another(deal, shows, /)
  - pack_grows_with_the_players(deal, /, *, cards, players, more)
  - trumps_then_pips_then_the_elder(deal, /, *, court)
  referee.games.mouche.events:
  - ShowsMouche(player, cards=)
  referee.games.mouche.payments:
  - a_jeton_for_each_player(deal, /)
  - all_who_have_not_passed_pay_the_mouche(deal, /)
  - all_who_stayed_in_pay_the_mouche(deal, /)
  - dealer_makes_the_mouche(deal, /)
  - each_trick_earns_from_the_corbeille(deal, player, /)
  - fault_makes_a_mouche(deal, fault, /, *, offence)
  - lone_player_takes_the_corbeille(deal, /)
  - mouche_takes_the_corbeille(deal, /)
  - no_trick_makes_a_mouche(deal, /)
  - penalty_is_a_mouche(deal, /)
  - penalty_is_the_whole_corbeille(deal, /)
  - together_unless_agreed(deal, /, *, usually)
  - trick_earns_a_jeton_while_any_remain(deal, /)
  - trick_earns_its_share(deal, /, *, parts)
  - waiting_mouches_come_into_play(deal, /)
  referee.games.mouche.play:
  - any_trump_will_do(deal, play, /)
  - may_keep_a_card_that_cannot_win(deal, play, /)
  - must_beat_the_lead(deal, play, /)
  referee.games.mouche.state: [BEST_MOUCHE, IN_TURN, MOUCHE, MoucheDeal, PAYING_TRICKS, PENALTY]
  referee.games.nain_jaune.deal:
  - hands_go_by_the_number_of_players(deal, player, /, *, cards)
  referee.games.nain_jaune.events:
  - CalledRun(player, cards, sans=, missing=)
  - Lacks(player, missing)
  referee.games.nain_jaune.payments:
  - grand_opera_sweeps_the_board(deal, player, /, *, before_anyone_plays=)
  - losers_pay_their_pips(deal, /)
  referee.games.nain_jaune.play:
  - names_the_card_that_he_lacks(deal, call, /)
  referee.games.nain_jaune.stakes:
  - each_stakes_on_every_box(deal, /, *, jetons)
  referee.games.nain_jaune.state: [NainJauneDeal]
  referee.games.nantes.auction:
  - misere_names_its_trumps(deal, bid, /)
  - petite_ranks_first_if_dearer(deal, bid, /)
  - plain_suits_rank_at_nine(deal, bid, /, *, suits)
  referee.games.nantes.card:
  - FOR_THE_BOSTON
  - bidder_collects_for_the_boston(deal, /)
  - boston_is_worth(deal, /, *, fiches)
  - failed_bidder_pays_for_lacking_it(deal, /)
  - failed_misere_pays_for_lacking_it(deal, /)
  - jack_of_hearts_when_belle_is(deal, /, *, suit)
  - nothing_after_a_misere_made(deal, /)
  referee.games.nantes.payments:
  - nine_in_proportion_to_eight(deal, /, *, tricks)
  - other_side_wins_after_a_revoke(deal, /)
  - overtrick_adds_the_game(deal, /)
  - slam_doubles_only_the_game(deal, /)
  - slam_of_partners_is_every_trick(deal, /)
  - tricks_are_agreed_after_a_revoke(deal, /)
  - undertrick_adds_the_game(deal, /)
  referee.games.nantes.play:
  - duty_to_trump_is_unknown(deal, /)
  referee.games.nantes.stakes:
  - no_bete_waits(deal, request, /)
  - odd_fiches_stay(deal, amount, /)
  - stake_once_the_pool_is_taken(deal, /, *, fiches)
  referee.games.piquet.declarations:
  - carte_blanche_has_no_court(deal, call, /)
  - carte_blanche_scores(deal, /, *, points)
  - declares_before_playing(deal, call, /)
  - declares_each_thing_once(deal, call, /)
  - declares_what_is_held(deal, call, /)
  - hidden_hands_score_what_is_declared(deal, /)
  - only_the_better_hand_scores(deal, kind, /)
  - point_is_the_best_suit(deal, hand, kind, /, *, ace, court)
  - point_scores(deal, kind, /, *, each_card)
  - sequences(deal, hand, kind, /, *, least)
  - sequences_score(deal, kind, /, *, values)
  - sets(deal, hand, kind, /, *, ranks, least)
  - sets_score(deal, kind, /, *, values)
  referee.games.piquet.events:
  - CarteBlanche(player)
  - Declaration(player)
  - Declares(player, combination, top)
  - Point(player, cards, pips=)
  referee.games.piquet.exchange:
  - discards_from_the_hand_dealt(deal, discard, /)
  - elder_exchanges_then_younger(deal, discard, /)
  - elder_takes(deal, discard, /, *, least, most)
  - younger_must_exchange(deal, move, /)
  - younger_takes(deal, discard, /, *, least)
  referee.games.piquet.questions: [CAPOT, COMPARED, EXCHANGED, GOOD, HELD, IN_HAND, IN_PLAY, LED, MAY_PIC,
    NO_CARDS, NO_LAST, STOPS_PIC, WON]
  referee.games.piquet.scoring:
  - all_the_tricks_are_a_capot(deal, /)
  - any_point_stops_the_pic(deal, opponent, /)
  - capot_has_no_further_point_for_last(deal, /)
  - capot_is_worth(deal, /, *, points)
  - capot_replaces_the_cards(deal, /)
  - count_needs_the_cards_played(deal, /)
  - first_lead_precedes_youngers_declarations(deal, opponent, /)
  - grand_coup(deal, play, /, *, points)
  - last_trick_scores(deal, winner, /, *, points)
  - lead_scores(deal, lead, /, *, points, ranks)
  - only_elder_makes_a_pic(deal, player, /)
  - pic(deal, /, *, reaching, counts)
  - repic(deal, /, *, reaching, adds)
  - the_cards(deal, /, *, tricks, points)
  - winning_the_others_lead_scores(deal, winner, /, *, points, ranks)
  referee.games.piquet.state: [PiquetDeal]
  referee.games.rams.events:
  - TakesSpare(player, cards=)
  referee.games.rams.exchange:
  - anyone_may_pass(deal, passing, /)
  - dealer_may_take_the_turn_up(deal, discard, /)
  - lone_player_may_see_the_spare(deal, draw, /)
  - no_pass_while_the_spare_is_free(deal, passing, /)
  - only_the_spare_is_drawn(deal, draw, /)
  - spare_is_taken_whole_and_once(deal, takes, /)
  referee.games.rams.play:
  - must_give_even_a_losing_trump(deal, play, /)
  - must_ruff(deal, play, /)
  referee.games.rams.scoring:
  - all_still_have_jetons(deal, standing, /)
  - each_begins_with(deal, /, *, jetons)
  - each_trick_sheds(deal, player, tricks, /, *, jetons)
  - first_out_wins_the_stake(deal, /)
  - first_with_no_jeton_wins(deal, /)
  - lone_player_sheds(deal, /, *, jetons)
  - only_one_is_first(deal, /)
  - sheet_may_stop_at_the_winning_trick(deal, took, /)
  - stayed_in_and_took_no_trick(deal, player, /)
  - trickless_player_takes_more(deal, /, *, jetons)
  referee.games.rams.state: [JETONS, RamsDeal, TRICKLESS, TRICKS_WON, UNOPPOSED]
  referee.games.reversis.deal:
  - basket_is_filled(deal, /, *, each, dealer)
  - buyer_deals_again(deal, /)
  - card_is_turned_in_dealing(deal, turns, /)
  - dealer_has_a_card_more(deal, player, /, *, cards, own)
  - dealt_in_three_rounds(deal, deals, /, *, rounds, each, in_order=)
  - exchanges_once_before_the_play(deal, act, /)
  - jeton_is_worth_what_is_agreed(deal, /)
  - late_misdeal(deal, misdeals, /)
  - late_misdeal_is_not_bought_back(deal, redeals, /)
  - misdeal(deal, misdeals, /)
  - misdeal_stops_the_deal(deal, /, *, fault)
  - no_discard_after_seeing(deal, discard, /, *, card)
  - no_double_discard(deal, discard, /, *, cards)
  - no_taking_without_discarding(deal, play, /)
  - only_the_dealer_deals(deal, act, /)
  - quinola_is(deal, /, *, card)
  - redeal_follows_a_misdeal(deal, redeals, /)
  - redeal_is_bought(deal, /, *, jetons)
  - same_dealer_after_a_turned_card(deal, /)
  - takes_his_own_card(deal, draw, /)
  - talon_goes_round_from_eldest(deal, player, /)
  - talon_is_in_the_pack(deal, talon, /)
  - turned_card_means_a_new_deal(deal, /)
  - void_deal_is_not_played(deal, move, /)
  referee.games.reversis.espagnolette:
  - aces_and_quinola_make_the_hand(deal, player, /, *, cards)
  - all_three_pay_his_forcer(deal, fall, payer, /, *, by)
  - forces_after_taking_a_trick(deal, fall, payer, /, *, paid)
  - forces_with_his_last_card(deal, fall, payer, /, *, entered_at, paid)
  - his_own_reversis_is_an_ordinary_one(deal, player, /)
  - holder_is_the_espagnolette(deal, /, *, once_he_renounces)
  - is_paid_for_breaking(deal, breaker, /)
  - keeps_his_rights_unless_he_enters(deal, player, /)
  - makes_the_remise_if_forced(deal, fall, /, *, by)
  - makes_the_remise_if_he_enters(deal, fall, /)
  - may_renounce(deal, play, /, *, tricks, yields_to=)
  - pays_in_the_undertakers_place(deal, breaker, /, *, instead)
  - pays_the_breaker(deal, /, *, fiches)
  - pays_the_partie_if_he_enters(deal, /)
  - pays_the_reversis_for_all(deal, player, /)
  - places_for_nothing_if_he_enters(deal, fall, payer, /)
  - to_enter_is_to_take_a_trick(deal, player, /)
  - wins_the_partie_by_right(deal, /)
  referee.games.reversis.events:
  - Accepted(players)
  - Corrects(player)
  - Deals(player, rounds, taking=, own=)
  - Gathers(player)
  - Keeps(player)
  - PaysCounters(player, payee, amount, counters=)
  - Plays(player, card)
  - PlaysEarly(player)
  - Redeals(player)
  - Sees(player, sight=)
  - Talon(cards)
  - TurnsACard(player)
  referee.games.reversis.payments:
  - aces_and_quinola_are_paid_for(deal, /, *, fiches, special, jetons, last)
  - broken_a_la_bonne(deal, trick, /, *, tricks)
  - each_pays_for_the_reversis(deal, /, *, fiches)
  - every_card_under_the_basket_counts(deal, /)
  - fewest_points_win(deal, /)
  - fines_join_the_basket(deal, /, *, at_once)
  - first_tricks_undertake_the_reversis(deal, /, *, tricks)
  - honours_count_in_tricks(deal, player, /, *, points)
  - loser_pays_the_partie(deal, /)
  - most_points_lose(deal, /)
  - no_remise_in_a_reversis(deal, fall, /)
  - opposite_players_pay_double(deal, payer, payee, /)
  - partie_is_priced_by_the_discard(deal, /, *, base, points, special)
  - partie_passes_over_a_barred_player(deal, /)
  - pays_what_is_due_at_the_rate(deal, paid, /)
  - placed_quinola_draws_and_any_other_pays(deal, fall, /)
  - remise_is_drawn_or_made(deal, /)
  - remise_is_due_though_the_forcer_is_unpaid(deal, fall, /)
  - reversis_cancels_consolations(deal, fall, payer, /, *, all_of_them)
  - undertaker_pays_the_breaker(deal, /, *, fiches)
  - undertaker_stakes_his_quinola(deal, fall, /, *, tricks)
  referee.games.reversis.play:
  - any_other_suit_is_a_renounce(deal, play, /)
  - corrected_trick_goes_to_its_winner(deal, /)
  - corrects_before_the_next_card(deal, corrects, /)
  - fine_goes_to_the_basket(deal, done, /, *, fault, jetons)
  - gathers_a_trick_just_played(deal, gathers, /)
  - has_a_right_to_nothing(deal, player, gain, /, *, fault)
  - is_not_paid_for(deal, player, gain, /, *, fault, gains)
  - is_still_paid_for(deal, player, gain, /, *, fault, gains)
  - no_looking_at_the_tricks_of_others(deal, look, /)
  - no_playing_before_his_turn(deal, play, /)
  - no_renouncing(deal, play, /)
  - recorded_renounce(deal, revokes, /)
  - short_hand_misses_the_last_trick(deal, player, /)
  - trick_is_the_gatherers(deal, /)
  - wrong_hand_annuls_the_deal(deal, /)
  referee.games.reversis.questions: [ANNULLED, A_LA_BONNE, BARRED, BASKET, CONSOLED, ENTERED, ESPAGNOLETTE,
    FINED, JETON, KEEPS_RIGHTS, MULTIPLIER, OWNER, PARTIE, PARTIE_LOSER, PARTIE_WINNER, PAYER, POINTS,
    PRIVILEGED, QUINOLA, REDEALING, RELIEVED, REMISE, SITS_OUT, TALON_CARD, UNDERTAKER, UNDER_BASKET,
    VOID]
  referee.games.reversis.state: [ReversisDeal]
  referee.games.revertier.events:
  - Holds(player, stacks)
  - Moves(player, routes)
  - Pass(player)
  - Rolls(player, throw)
  - Step(player, before, start, number, end, spares, hits=)
  - Turn(player, made, starred=)
  referee.games.revertier.game:
  - deadlock_is_not_scored(game, /)
  - doubled_if_he_cannot_enter(game, player, /, *, ever)
  - doubled_player_loses_double(game, /, *, games)
  - each_has_so_many_men(game, /, *, men)
  - ends_when_neither_can_move(game, /)
  - first_off_wins(game, player, /)
  - lot_names_the_first_thrower(game, rolls, /)
  - men_are_piled(game, /, *, point)
  - other_rules_are_those_of_trictrac(game, /)
  - plays_after_throwing(game, move, /)
  - position_has_all_the_men(game, holds, /)
  - sides_do_not_share_a_point(game, rolls, /)
  - throws_in_turn(game, rolls, /)
  - winner_has_the_dice(game, rolls, /)
  - winner_scores_a_single_game(game, /, *, games)
  referee.games.revertier.play:
  - any_number_may_stand_on_the_tete(game, step, /, *, case)
  - bears_off_by_the_exact_number(game, step, /)
  - bears_off_with_all_in_the_last_table(game, step, /)
  - cases_are_made_beyond_the_tete(game, step, /)
  - doublet_moves_so_many_men(game, step, /, *, men)
  - doublets_count_double(game, dice, /)
  - enters_in_the_table_of_the_pile(game, start, number, /, *, pile_counts)
  - entry_may_hit(game, step, /)
  - hit_men_enter_first(game, step, /)
  - landing_on_an_opposing_man_hits(game, step, /)
  - lets_his_opponent_play(game, moves, /)
  - may_hit_in_passing(game, step, /)
  - men_go_forward(game, start, number, /)
  - moves_a_man_of_his_own(game, step, /)
  - moves_inside_while_he_can(game, step, /)
  - need_not_hit_in_passing(game, /)
  - no_case_on_the_side_of_the_pile(game, step, /, *, first_throw_only=)
  - no_entry_on_his_own_man(game, step, /, *, pile_exempt=)
  - number_too_large_takes_the_rearmost(game, step, /)
  - opposing_case_closes_the_passage(game, step, /, *, men)
  - opposing_pile_closes_the_passage(game, step, /)
  - out_of_play_with_too_few_passages(game, player, /, *, enters_what_he_can=)
  - plays_as_many_numbers_as_he_can(game, turn, /)
  - plays_every_number(game, turn, /)
  - plays_the_higher_number(game, turn, /)
  - plays_the_numbers_thrown(game, moves, /)
  - star_marks_a_hit(game, turn, /)
  - surcase(game, step, /, *, coupled, added)
  - unplayable_numbers_are_lost(game, turn, /)
  referee.games.revertier.questions: [AS_TRICTRAC, DEADLOCK, DOUBLED, HAS_WON, HITS, LANDING, MAY_SPARE,
    MEN, NUMBERS, SET_UP, WAITS]
  referee.games.revertier.state: [RevertierGame]
  referee.games.trente_et_un.events:
  - FaceUp(cards)
  - Loses(player)
  - Swaps(player, given, word, taken)
  referee.games.trente_et_un.game:
  - all_lose_unless_none_survives(deal, lowest, /)
  - deal_passes_among_the_living(deal, /)
  - game_ends_with_one_survivor(deal, new, /)
  - loser_has_the_lowest_hand(deal, loses, /)
  - lowest_hand_pays(deal, /, *, fiches)
  - may_have_died_unseen(deal, player, /)
  - next_dealer_may_have_died_unseen(deal, header, /)
  - no_fiches_is_dead(deal, fiches, /)
  - nobody_has_more_than_at_first(deal, header, /)
  - survivor_takes_the_corbeille(deal, /)
  - the_dead_get_no_cards(deal, player, /)
  - tie_is_played_again(deal, lowest, /)
  referee.games.trente_et_un.play:
  - best_hand_ends_the_deal(deal, /, *, point)
  - best_suit_counts(deal, cards, /)
  - cards_lie_face_up(deal, /, *, cards)
  - standing_leaves_one_last_turn(deal, /)
  - swaps_one_card_or_all(deal, swaps, /)
  - swaps_own_cards_for_the_tables(deal, swaps, /)
  - table_is_dealt_from_the_pack(deal, table, /)
  - three_of_a_kind_counts(deal, cards, /, *, half_above)
  - turn_goes_round(deal, /)
  referee.games.trente_et_un.state: [IS_OUT, LOSERS, TABLE_SIZE, TrenteEtUnDeal]
  referee.games.vingt_et_un.events:
  - Borrows(player, lender, count)
  - Busts(player)
  - Keeps(player, cards=)
  - Replenishes(player)
  - Restakes(player)
  referee.games.vingt_et_un.payments:
  - bust_banker_pays_all_who_stood(deal, /, *, jetons)
  - bust_player_pays(deal, /, *, jetons)
  - each_pays_the_bankers_natural(deal, /, *, jetons)
  - hands_are_laid_on_the_table(deal, /)
  - hands_are_shown_against_a_natural(deal, /)
  - higher_point_wins(deal, /, *, below, jetons)
  - lower_points_pay_the_bankers(deal, /, *, point, jetons)
  - natural_does_not_pay_a_natural(deal, punter, /)
  - natural_is_paid(deal, /, *, jetons)
  referee.games.vingt_et_un.play:
  - ace_is_high_if_it_fits(deal, cards, /, *, high, limit)
  - all_cards_are_gathered(deal, keeps, /)
  - banker_may_draw_needlessly(deal, draw, /)
  - bankers_natural_ends_the_round(deal, /)
  - best_point_need_not_speak(deal, player, /, *, point)
  - bust_retires(deal, player, /)
  - ends_when_nobody_is_left_in(deal, /)
  - ends_when_the_banker_stops(deal, /, *, point)
  - natural_retires(deal, player, /)
  - only_a_bust_hand_is_thrown_in(deal, busts, /)
  - standing_may_be_said_needlessly(deal, stands, /)
  referee.games.vingt_et_un.stakes:
  - lender_has_the_counters(deal, loan, /)
  - no_fresh_counters(deal, more, /)
  - ruined_player_may_go_on(deal, more, /)
  referee.games.vingt_et_un.state: [SPARED, VingtEtUnDeal]
  referee.games.whist.deal:
  - another_leader_is_noted(deal, /)
  - dealers_opponents_have_the_choice(deal, demand, /)
  - exposed_card_may_be_dealt_again(deal, /)
  - no_redeal_once_the_cards_are_seen(deal, demand, /)
  - only_the_dealer_deals(deal, exposure, /)
  - own_card_exposed_leaves_the_deal_good(deal, demand, /)
  - partners_hand_is_unknown(deal, showing, /)
  - redeal_needs_a_cause_and_comes_before_play(deal, demand, /)
  - same_dealer_deals_again(deal, /)
  referee.games.whist.events:
  - ChangesPacks(player)
  - Corrects(player, seat)
  - Dummy(seat)
  - Exposes(player, owner)
  - Games(points)
  - HidesDummy(player)
  - Honours(player, honours)
  - Looks(player)
  - Objects(player)
  - Redeal(player)
  - ShowsHand(player)
  - TurnsTrick(player)
  referee.games.whist.game:
  - packs_change_only_by_consent(deal, change, /)
  - player_and_partner(deal, player, /)
  - puits_is_short_of_game_by(deal, side, /, *, points)
  - rubber_is_still_open(deal, games, /)
  - rubber_is_won_by(deal, won, /, *, games)
  - rubber_wins_the_stake(deal, /)
  referee.games.whist.mort:
  - dummy_has_a_seat(deal, seating, /, *, seats)
  - dummy_is_laid_out_by_suit(deal, lapse, /)
  - dummy_lies_open(deal, showing, /)
  - dummy_stays_for_the_game(deal, header, /)
  - dummys_revoke_is_not_punished(deal, player, /)
  - dummys_revoke_is_only_noted(deal, fault, /)
  - game_is_paid_by_its_points(deal, /, *, treble, double, single, saved_at, consolation)
  - lone_players_revoke_is_punished(deal, player, /)
  - no_correction_once_a_new_card_is_played(deal, correction, /)
  - no_correction_once_the_trick_is_turned(deal, correction, /)
  - one_plays_against_two(deal, /)
  - opponents_may_have_a_revoke_corrected(deal, correction, /)
  - revokes_then_tricks(deal, /)
  - slam_is_every_trick(deal, /)
  - slam_is_paid_apart(deal, /, *, counters)
  - slam_leaves_the_score_unchanged(deal, side, points, /)
  referee.games.whist.questions: [AT_PUITS, COUNTING, FOR_HONOURS, HONOURS, HONOUR_RANKS, LONE_PLAYER,
    MARKED, PUNISHED, REDEAL, REVOKES, RUBBER_WON, SIDE, SLAM, TRICKS]
  referee.games.whist.scoring:
  - every_revoke_is_punished(deal, player, /)
  - honours_are(deal, /, *, ranks)
  - honours_are_counted_as_dealt(deal, claim, /)
  - honours_are_paid_apart(deal, /)
  - honours_are_worth(deal, side, held, /, *, three, four)
  - honours_count_to_game(deal, /)
  - losers_mark_no_more(deal, side, points, /)
  - no_honours_at_the_puits(deal, side, held, /)
  - point_for_each_trick_over(deal, /, *, tricks)
  - revoke_gives_the_opponents(deal, /, *, points)
  - revokers_stop_short_of_game(deal, side, points, /)
  - revokes_then_tricks_then_honours(deal, /)
  referee.games.whist.state: [MortDeal, WhistDeal]
  referee.publish:
  - Built(folder, pages, warnings)
  - build_site(out=, *, public_domain_only=, corpus=, progress=)
  - site_server(folder=, port=)
  referee.table.cards: [Card, Cards, Suit]
  referee.table.hands:
  - Hands.may_hold(self, player, card)
  referee:
  - Library(corpus=, clauses=)
  - Library.edition
  - RefereeError
  - Report
  - __version__
  - check(*files, rules=, readings=, agreed=, corpus=, explain=, lang=)
  - check_text(text, *, name=, rules=, readings=, agreed=, corpus=, explain=, lang=)
  - convert(file, to, *, rules=, corpus=)
  - format_report(report, *, corpus=, width=, colour=, lang=)
  - moves(text, *, name=, rules=, readings=, agreed=, corpus=)
  - rulesets(*ids, corpus=)
  - show(id, *, corpus=)
states:
  referee.engine:Deal:
    bases: []
    members:
    - after
    - agreed
    - ask(self, question, first=, second=, /)
    - ask_all(self, question, /, *about)
    - balance
    - begin(self, /)
    - book
    - candidates(self, /)
    - caption(self, /)
    - catch_up(self, coming, /)
    - chance(self, rng, /)
    - close(self, /)
    - contract_played(self, /)
    - counters
    - dealer
    - dues(self, moment, /, *about)
    - eldest
    - events
    - faults
    - figure(self, /, *keys)
    - guilty_of(self, fault, /)
    - hindsight
    - learned(self, /)
    - narrate(self, event, /)
    - number
    - objections(self, event, /)
    - on_dealer(self, header, /)
    - on_new_deal(self, new, /)
    - on_pool(self, pool, /)
    - on_standing(self, standing, /)
    - once(self, work, /)
    - others(self, /, *excepted)
    - outcome(self, move, rng, /)
    - over
    - pay(self, moment, /, *about)
    - players
    - points
    - pool
    - prepare(self, /)
    - previous
    - refused(self, event, /)
    - round_from(self, first, /)
    - scene(self, /)
    - scored_in_points
    - shuffle(self, rng, /)
    - staked(self, /)
    - stated_pools
    - supposing(self, /)
    - tricks
    - unchecked(self, /)
    - worked_out
  referee.games.baccara.state:BaccaraDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal']
    members:
    - draws
    - has_drawn(self, player, /)
    - has_natural(self, player, /)
    - is_bust(self, player, /)
    - lead_over_banker(self, player, /)
    - newly_shown(self, shows, /)
    - offered
    - on_counters(self, header, /)
    - on_offers(self, offers, /)
    - on_shows(self, shows, /)
    - on_stakes(self, stakes, /)
    - on_stands(self, stands, /)
    - passed_over
    - playing
    - point(self, player, /)
    - punters
    - purse(self, player, /)
    - speakers(self, /)
    - spoken
    - stakes
    - stood
    - strength(self, player, /)
    - total(self, cards, /)
    - unfold_draws(self, draws, /)
    - unpaid
  referee.games.besigue.state:BesigueDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal', 'referee.games.common.tricks:TrickDeal']
    members:
    - could_show(self, cards, /)
    - could_show_afresh(self, meld, kind, /)
    - draws(self, /)
    - has_melded
    - melds
    - on_meld(self, meld, /)
    - on_takes_turn_up(self, takes, /)
    - on_talon(self, header, /)
    - opening
    - served
    - seven
    - talon
    - talon_left
    - talon_size(self, /)
    - used
    - winners
  referee.games.bog.state:BogDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal']
    members:
    - cards_at_showdown(self, player, /)
    - contenders
    - decided
    - declared
    - exchanged
    - first_out
    - follower
    - forgotten(self, forgets, /)
    - jetons
    - last_player
    - level
    - means(self, player, /)
    - on_bet(self, bet, /)
    - on_board(self, header, /)
    - on_exchanges(self, exchange, /)
    - on_forgets(self, forgets, /)
    - on_jetons(self, header, /)
    - on_shows(self, shows, /)
    - on_withdraw(self, withdraw, /)
    - on_won(self, wins, /)
    - pot
    - spoken
    - stake_of(self, speech, /)
    - stakes
    - strongest(self, strength, /)
    - to_speak
    - unfold_run(self, run, /)
    - unfold_wins(self, wins, /)
    - wanted
    - whole_hand(self, player, /)
    - winner
    - withdrawn
  referee.games.boston.state:BostonDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal', 'referee.games.common.tricks:TrickDeal']
    members:
    - announced
    - belle
    - belle_before
    - bid
    - bidders
    - bids
    - boston
    - by_paris_card
    - colour_named(self, bid, /)
    - contract
    - declarers
    - defenders
    - discarded
    - game_over
    - held_by(self, side, card, /)
    - is_played
    - last_speaker
    - mishap
    - on_announces(self, call, /)
    - on_belle(self, header, /)
    - on_bid(self, bid, /)
    - on_pass(self, passing, /)
    - on_places(self, header, /)
    - on_support(self, support, /)
    - passed
    - places
    - redeals
    - speakers(self, /)
    - suit_named(self, bid, /)
    - supported
    - tricks_made
  referee.games.bouillotte.state:BouillotteDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal']
    members:
    - between_deals(self, /)
    - came_back
    - caves
    - coming_back
    - contenders
    - decided
    - level
    - means(self, player, /)
    - on_bet(self, bet, /)
    - on_re_enters(self, entry, /)
    - on_shows(self, shows, /)
    - on_stacks(self, header, /)
    - on_withdraw(self, withdraw, /)
    - on_won(self, wins, /)
    - pot
    - seats
    - spoken
    - stake_of(self, speech, /)
    - stakes
    - strongest(self, strength, /)
    - to_speak
    - unfold_wins(self, wins, /)
    - waiting
    - whole_hand(self, player, /)
    - winner
    - withdrawn
  referee.games.brisque.state:BrisqueDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal', 'referee.games.common.tricks:TrickDeal']
    members:
    - could_show(self, cards, /)
    - could_show_afresh(self, meld, kind, /)
    - draws(self, /)
    - has_melded
    - melds
    - on_meld(self, meld, /)
    - on_takes_turn_up(self, takes, /)
    - on_talon(self, header, /)
    - opening
    - served
    - seven
    - talon
    - talon_left
    - talon_size(self, /)
    - used
    - winners
  referee.games.common.cards:CardDeal:
    bases: ['referee.engine:Deal']
    members:
    - dealt
    - face_up
    - hands
    - holder_of(self, card, /)
    - on_discard(self, discard, /)
    - on_draw(self, draw, /)
    - on_holds(self, holds, /)
    - on_play(self, play, /)
    - on_table(self, /)
    - on_trump(self, header, /)
    - on_turn_up(self, header, /)
    - pack
    - place_turn_up(self, /)
    - played
    - plays(self, player, /)
    - random_draw(self, rng, player, count=, /)
    - shuffled(self, rng, /)
    - to_play
    - turn_up
    - turned
    - whose_turn(self, /)
  referee.games.common.tricks:TrickDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal']
    members:
    - beats(self, card, other, /)
    - cards_of
    - cards_won(self, player, /)
    - claimed
    - happened(self, kind, /)
    - has(self, player, suit, /)
    - holding(self, player, suit, /)
    - in_play
    - incidents
    - next_in_play
    - on_incident(self, incident, /)
    - on_leader(self, header, /)
    - on_took(self, took, /)
    - open_play(self, trick_count, in_play=, /)
    - play_opens(self, /)
    - set_trump(self, trump, top_trump=, /)
    - stated_leader
    - strength
    - suit_led
    - suit_of
    - taken
    - taken_by
    - trick
    - trick_count
    - trick_taken(self, winner, /)
    - trump
    - unfold_trick(self, trick, /)
    - won_in_play(self, player, /)
  referee.games.ecarte.state:EcarteDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal', 'referee.games.common.tricks:TrickDeal']
    members:
    - draws(self, /)
    - exchanges
    - in_tricks
    - king
    - king_declared
    - last
    - on_answer(self, answer, /)
    - on_declares_king(self, declaration, /)
    - on_proposes(self, proposal, /)
    - served
    - speakers(self, /)
    - talon
    - talon_left
    - talon_size(self, /)
    - winner
    - winners
  referee.games.lansquenet.state:LansquenetDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal']
    members:
    - dealer_in_doubt
    - draws
    - early
    - first_drawn
    - has_drawn(self, player, /)
    - has_natural(self, player, /)
    - is_bust(self, player, /)
    - is_dealt_again(self, place, /)
    - is_seen
    - is_won(self, wager, /)
    - lead_over_banker(self, player, /)
    - matches(self, place, others, /)
    - newly_shown(self, shows, /)
    - on_backs(self, backs, /)
    - on_counters(self, header, /)
    - on_shows(self, shows, /)
    - on_stakes(self, stakes, /)
    - on_stands(self, stands, /)
    - own_place
    - passed_over
    - place_of(self, backs, /)
    - playing
    - point(self, player, /)
    - punters
    - purse(self, player, /)
    - row
    - speakers(self, /)
    - spoken
    - stake(self, wager, /)
    - stakes
    - stood
    - strength(self, player, /)
    - total(self, cards, /)
    - unfold_draws(self, draws, /)
    - unpaid
    - wagers
  referee.games.mouche.state:MoucheDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal', 'referee.games.common.tricks:TrickDeal']
    members:
    - best_mouche
    - corbeille
    - draws(self, /)
    - lone_player
    - on_pass(self, passing, /)
    - on_shows_mouche(self, shows, /)
    - on_stays(self, stays, /)
    - passed
    - served
    - showing
    - silent
    - speaker
    - stayed
    - staying
    - talon
    - talon_left
    - talon_size(self, /)
    - unplayed
    - waiting
  referee.games.nain_jaune.state:NainJauneDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal']
    members:
    - first_out
    - follower
    - last_player
    - on_shows(self, shows, /)
    - unfold_called_run(self, run, /)
    - unfold_run(self, run, /)
    - wanted
    - whole_hand(self, player, /)
  referee.games.piquet.state:PiquetDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal', 'referee.games.common.tricks:TrickDeal']
    members:
    - blanche
    - capot_by
    - declared
    - drawn
    - draws(self, /)
    - exchanged
    - exchanging
    - hand_as_dealt(self, player, /)
    - hands_are_known
    - holdings(self, player, kind, /)
    - made(self, player, /, *moments)
    - on_carte_blanche(self, call, /)
    - on_declaration(self, call, /)
    - on_talon(self, header, /)
    - scores(self, /, *moments)
    - served
    - talon
    - talon_left
    - talon_size(self, /)
    - winners
  referee.games.rams.state:RamsDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal', 'referee.games.common.tricks:TrickDeal']
    members:
    - goes_out_by(self, counts, /)
    - has_spare
    - lone_player
    - names_the_turn_up(self, draw, /)
    - on_pass(self, passing, /)
    - on_stays(self, stays, /)
    - on_takes_spare(self, takes, /)
    - passed
    - silent
    - spare_is_unnamed
    - speaker
    - stayed
    - staying
    - turn_up_taken
    - unplayed
    - winners
  referee.games.reversis.state:ReversisDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal', 'referee.games.common.tricks:TrickDeal']
    members:
    - accepting
    - basket_account(self, player, /)
    - basket_at_quinola
    - basket_in_doubt
    - breaking(self, /)
    - discarded
    - drew
    - early
    - exchanging(self, /)
    - falls(self, /)
    - is_played
    - is_quinola(self, fall, /)
    - jetons(self, payer, payee, count, /)
    - keepers
    - on_accepted(self, accepted, /)
    - on_corrects(self, gathers, /)
    - on_gathers(self, gathers, /)
    - on_keeps(self, keeps, /)
    - on_talon(self, talon, /)
    - play_has_begun
    - quinola
    - renounced(self, player, /)
    - served
    - since_trick
    - talon
    - unfold_plays(self, plays, /)
    - unless_barred(self, player, gain, payments, /)
    - void
  referee.games.revertier.state:RevertierGame:
    bases: ['referee.engine:Deal']
    members:
    - on_holds(self, holds, /)
    - on_leader(self, header, /)
    - on_rolls(self, rolls, /)
    - on_turn(self, turn, /)
    - to_play
    - unfold_moves(self, moves, /)
    - unfold_pass(self, passing, /)
    - winner
  referee.games.trente_et_un.state:TrenteEtUnDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal']
    members:
    - final_points(self, /)
    - left_after(self, losers, /)
    - living(self, /)
    - losers(self, /)
    - lowest(self, /)
    - may_be_out(self, player, /)
    - newly_shown(self, shows, /)
    - on_counters(self, header, /)
    - on_face_up(self, header, /)
    - on_loses(self, loses, /)
    - on_shows(self, shows, /)
    - on_stands(self, stands, /)
    - on_swaps(self, swaps, /)
    - playing
    - point(self, player, /)
    - purse(self, player, /)
    - said_lowest
    - speakers(self, /)
    - spoken
    - stood
    - table
    - total(self, cards, /)
    - unpaid
  referee.games.vingt_et_un.state:VingtEtUnDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal']
    members:
    - banker_may_have_a_natural(self, /)
    - draws
    - has_drawn(self, player, /)
    - has_natural(self, player, /)
    - is_bust(self, player, /)
    - lead_over_banker(self, player, /)
    - left_with(self, player, /)
    - newly_shown(self, shows, /)
    - on_borrows(self, loan, /)
    - on_busts(self, busts, /)
    - on_counters(self, header, /)
    - on_restakes(self, restakes, /)
    - on_shows(self, shows, /)
    - on_stakes(self, stakes, /)
    - on_stands(self, stands, /)
    - passed_over
    - playing
    - point(self, player, /)
    - punters
    - purse(self, player, /)
    - speakers(self, /)
    - spoken
    - stakes
    - still_in(self, /)
    - stood
    - strength(self, player, /)
    - total(self, cards, /)
    - unfold_draws(self, draws, /)
    - unpaid
  referee.games.whist.state:MortDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal', 'referee.games.common.tricks:TrickDeal',
      'referee.games.whist.state:WhistDeal']
    members:
    - dummy
    - last_renounce(self, seat, /)
    - lone_player
    - on_corrects(self, correction, /)
    - on_dummy(self, header, /)
    - on_turns_trick(self, turning, /)
    - tricks_turned
  referee.games.whist.state:WhistDeal:
    bases: ['referee.engine:Deal', 'referee.games.common.cards:CardDeal', 'referee.games.common.tricks:TrickDeal']
    members:
    - against(self, side, /)
    - honours
    - in_rubber
    - marks(self, side, points, /)
    - on_games(self, games, /)
    - on_honours(self, claim, /)
    - on_redeal(self, demand, /)
    - opening
    - revokes_of(self, side, /)
    - side_of(self, player, /)
    - sides
    - tricks_of(self, side, /)
    - void
    - winners
    - wins_rubber
routes:
  /api/page: []
  /api/undo: []
  /api/redo: []
  /api/split: [clause, at]
  /api/merge: [clause]
  /api/set_aside: [clause]
  /api/restore: [clause]
  /api/rename: [clause, id]
  /api/set_kind: [clause, kind]
  /api/translate: [clause, text]
  /api/note: [clause, text]
  /api/link: [clause, other, relation, topic, text]
  /api/unlink: [clause, parallel]
  /api/correct: [clause, wrong, right, evidence]
  /api/accept: [clause, key, evidence]
  /api/reject: [clause, key]
  /api/align: [clause, to, values, replaces, parent, rules]
  /api/outline: [clause, event, replaces, parent, rules]
  /api/unalign: [clause, rules]
  /api/find: [words]
  /api/others: [words, parent]
  /api/rulesets: []
  /api/suggest: [clause]
addresses:
  adding-a-game.html: []
  annotating.html: []
  api.html: []
  architecture.html: []
  checking.html: []
  comparing.html: []
  conformance.html: []
  encoding.html: []
  index.html: []
  logs.html: []
  rulesets.html: []
  search.html: []
  simulating.html: []
  site.html: []
  speed.html: []
  tutorial.html: []
  games/baccara.html: []
  games/besigue.html: []
  games/bog-dictionary.html: []
  games/bog-modern.html: []
  games/boston.html: []
  games/boston-fontainebleau.html: []
  games/boston-nantes.html: []
  games/boston-nantes-later.html: []
  games/bouillotte.html: []
  games/brisque.html: []
  games/ecarte.html: []
  games/lansquenet.html: []
  games/mouche.html: []
  games/nain-jaune.html: []
  games/piquet.html: []
  games/rams.html: []
  games/reversis.html: []
  games/revertier.html: []
  games/trente-et-un.html: []
  games/vingt-et-un.html: []
  games/whist.html: []
  games/whist-mort.html: []
  compare/bog-dictionary--bog-modern.html: []
  compare/boston--boston-fontainebleau.html: []
  compare/boston--boston-nantes.html: []
  compare/boston--boston-nantes-later.html: []
  compare/whist--whist-mort.html: []
  compare/boston-fontainebleau--boston-nantes.html: []
  compare/boston-fontainebleau--boston-nantes-later.html: []
  compare/boston-nantes--boston-nantes-later.html: []
  cruxes.html: [baccara.baccara-natural, baccara.baccara-offer, baccara.baccara-hands, baccara.baccara-bust,
    besigue.besigue-renounce, besigue.besigue-brisques, besigue.besigue-out, bog-dictionary.bog-ace, bog-dictionary.bog-cover,
    bog-dictionary.bog-misti, bog-dictionary.bog-ties, bog-dictionary.bog-rounds, bog-dictionary.bog-forfeit,
    bog-dictionary.bog-bluff, bog-dictionary.bog-first-lead, bog-modern.bog-misti, bog-modern.bog-turn-up,
    bog-modern.bog-no-stake, bog-modern.bog-free-ace, bog-modern.bog-board, boston.boston-card, boston.equal-bids,
    boston.other-suits, boston.nine-tricks, boston.auction-close, boston.first-lead, boston.misere-trumps,
    boston.partners-count, boston.lost-tricks, boston.no-trick, boston.slam-at-eight, boston.independance-priced,
    boston.consolation, boston.corbeille-on-failure, boston.boston-paid, boston.honours, boston.second-bete,
    boston.staking, boston.rounds, boston.table-misere, boston.cumulate, boston-fontainebleau.misere-trumps,
    boston-fontainebleau.fontainebleau-trumps, boston-fontainebleau.fontainebleau-corresponding-suit,
    boston-fontainebleau.fontainebleau-tenth-card, boston-fontainebleau.fontainebleau-honours, boston-nantes.partners-count,
    boston-nantes.nantes-base-game, boston-nantes.nantes-boston-card, boston-nantes.nantes-boston-lacking,
    boston-nantes.nantes-plain-suits, boston-nantes.nantes-slam, boston-nantes-later.nantes-later-rank,
    boston-nantes-later.nantes-later-miseres, bouillotte.bouillotte-priority, bouillotte.bouillotte-passed-ace,
    bouillotte.bouillotte-reentry, bouillotte.bouillotte-favori, bouillotte.bouillotte-pack, brisque.brisque-reuse,
    brisque.brisque-hand, ecarte.ecarte-penalty, ecarte.ecarte-talon, ecarte.ecarte-discard, lansquenet.lansquenet-double,
    lansquenet.lansquenet-loss, mouche.mouche-trick-pay, mouche.mouche-underplay, mouche.mouche-ruffed,
    mouche.mouche-penalty, mouche.mouche-flush-payers, mouche.mouche-queue, nain-jaune.nain-jaune-suit,
    nain-jaune.nain-jaune-holdback, nain-jaune.nain-jaune-opera, piquet.piquet-capot-last, piquet.piquet-low-cards,
    piquet.piquet-pic-order, rams.rams-penalty, rams.rams-undertrump, rams.rams-pass, reversis.reversis-rounds,
    reversis.reversis-seen-card, reversis.reversis-wrong-hand, reversis.reversis-renounce, reversis.reversis-privilege,
    reversis.reversis-forced-espagnolette, reversis.reversis-espagnolette, reversis.reversis-lost-list,
    reversis.reversis-barred-winner, reversis.reversis-fines, reversis.reversis-a-la-bonne, reversis.reversis-breaker,
    reversis.reversis-consolations, revertier.revertier-no-case, revertier.revertier-doublets, revertier.revertier-closed-points,
    revertier.revertier-entry-point, revertier.revertier-entry-on-pile, revertier.revertier-waiting, revertier.revertier-doubled,
    revertier.revertier-hit-in-passing, revertier.revertier-duty-to-play, revertier.revertier-bearing-off,
    trente-et-un.trente-et-un-three, trente-et-un.trente-et-un-tie, vingt-et-un.vingt-et-un-bust, vingt-et-un.vingt-et-un-naturals,
    whist.whist-target, whist.whist-honours, whist.q5-game, whist-mort.mort-window, whist-mort.mort-scoring]
  glossary.html: [couleur, coeur, carreau, trefle, pique, as, roi, dame, valet, figure, atout, fausse-carte,
    honneur, jeu, donne, donneur, maldonne, refaire, retourne, talon, ecart, premier-en-cartes, main,
    tapis, coup, tour, partie, levee, fournir, couper, surcouper, forcer, sous-forcer, renonce, abattre,
    chelem, levee-en-sus, levee-perdue, jeton, fiche, contrat, mise, corbeille, bete, remise, consolation,
    tarif, amende, boston, belle, petite, demande, demande-simple, demandeur, soutenir, associe, adversaire,
    passer, parole, encherir, devoir, perte, solidarite, independance, misere, petite-misere, grande-misere,
    misere-des-quatre-as, sur-table, picolo, bog, boguer, misti, brelan, brelan-carre, renvi, tableau,
    compartiment, nain-jaune, grand-opera, mort, robre, puits, phaser, pic, capot, grand-coup, tierce,
    quatrieme, quinte, brisque, mouche, se-tenir, banquier, ponte, coupeur, tailler, carte-droite, d-emblee,
    crever, flambeau, decave, rentrant, reversis, quinola, espagnolette, rompre, a-la-bonne, entrer, trictrac,
    tablier, dame-revertier, fleche, case, surcase, pile, tete, doublet, terne, sonnez, battre, dame-decouverte,
    rentrer, passage, double, lever, jan-de-retour]
commands:
  referee: [--help, --version, -h]
  referee annotate: [--help, -h]
  referee annotate accept: ['#1', '#2', --corpus, --evidence, --help, --who, -h]
  referee annotate align: ['#1', '#2', --corpus, --help, --parent, --replaces, --rules, --who, --with,
    -h]
  referee annotate correct: ['#1', '#2', '#3', --corpus, --evidence, --help, --who, -h]
  referee annotate export: ['#1', --corpus, --format, --format=csv, --format=jsonld, --help, --out, -h]
  referee annotate import: ['#1', --corpus, --encoding, --help, --id, --language, --title, --who, -h]
  referee annotate kind: ['#1', '#2', '#2=advice', '#2=definition', '#2=heading', '#2=history', '#2=obligation',
    '#2=payment', '#2=penalty', '#2=permission', '#2=procedure', '#2=prohibition', --corpus, --help, --who,
    -h]
  referee annotate link: ['#1', '#2', '#3', '#3=differs', '#3=same', '#4', --corpus, --help, --who, -h]
  referee annotate measure: ['#1', --corpus, --help, -h]
  referee annotate merge: ['#1', --corpus, --help, --who, -h]
  referee annotate note: ['#1', '#2', --corpus, --help, --who, -h]
  referee annotate outline: ['#1', --corpus, --help, --judges, --parent, --replaces, --rules, --who, -h]
  referee annotate reanchor: ['#1', --corpus, --from, --help, --place, --who, -h]
  referee annotate reject: ['#1', '#2', --corpus, --help, --who, -h]
  referee annotate rename: ['#1', '#2', --corpus, --help, --who, -h]
  referee annotate serve: [--corpus, --help, --port, --who, -h]
  referee annotate set-aside: ['#1', --corpus, --help, --who, -h]
  referee annotate split: ['#1', '#2', --corpus, --help, --who, -h]
  referee annotate suggest: ['#1', --corpus, --format, --format=json, --format=text, --help, -h]
  referee annotate translate: ['#1', '#2', --corpus, --help, --who, -h]
  referee annotate unalign: ['#1', --corpus, --help, --rules, --who, -h]
  referee annotate undo: ['#1', --corpus, --help, --redo, --who, -h]
  referee audit: [--corpus, --format, --format=json, --format=text, --help, --knockout, --review, --rules,
    -h]
  referee check: ['#1', --agreed, --corpus, --explain, --format, --format=html, --format=json, --format=text,
    --help, --jobs, --lang, --lang=en, --lang=fr, --lang=ru, --reading, --rules, -h]
  referee compare: ['#1', --corpus, --format, --format=csv, --format=html, --format=json, --format=text,
    --help, --reading, --seed, -h]
  referee conform: ['#1', --corpus, --format, --format=json, --format=text, --help, --random, --rules,
    --seed, --stated-only, --timeout, -h]
  referee convert: ['#1', '#2', --corpus, --format, --help, --rules, --to, --to=csv, --to=jsonl, --to=text,
    -h]
  referee export: [--corpus, --format, --format=json, --format=tei, --help, --out, -h]
  referee identify: ['#1', --agreed, --corpus, --format, --format=json, --format=text, --help, --rules,
    -h]
  referee moves: ['#1', --agreed, --corpus, --format, --format=json, --format=text, --help, --reading,
    --rules, -h]
  referee rules: ['#1', --agreed, --corpus, --format, --format=json, --format=text, --help, -h]
  referee search: ['#1', --corpus, --format, --format=json, --format=text, --help, -h]
  referee show: ['#1', --corpus, --format, --format=json, --format=text, --help, -h]
  referee simulate: ['#1', --agreed, --corpus, --deals, --format, --format=html, --format=json, --format=log,
    --format=text, --help, --jobs, --no-cruxes, --reading, --scheduler, --seed, -h]
  referee site: [--help, -h]
  referee site build: [--corpus, --help, --out, --public-domain-only, -h]
  referee site serve: [--corpus, --help, --out, --port, --public-domain-only, -h]
fields:
  referee:Report: &id001 [file, line, rules, title, notes, players, verdict, complete, findings, findings.kind,
    findings.line, findings.player, findings.message, findings.clauses, findings.clauses.id, findings.clauses.source,
    findings.clauses.status, findings.clauses.text, findings.clauses.translation, findings.clauses.citation,
    findings.written, findings.instead, deals, deals.deal, deals.line, deals.contract, deals.caption,
    deals.verdict, deals.complete, deals.tricks, deals.net, deals.points, tricks, payments, payments.deal,
    payments.from, payments.to, payments.amount, payments.clauses, net, scores, scores.deal, scores.player,
    scores.points, scores.clauses, points, needs, unchecked, rests_on, rests_on.crux, rests_on.reading,
    cited, steps, steps.deal, steps.line, steps.player, steps.event, steps.narration, steps.clauses, steps.dues,
    steps.scene]
  referee:check: *id001
  referee:check_text: *id001
  referee:rulesets: [id, title, sources, parent, cruxes, cruxes.id, cruxes.default, cruxes.choices, cruxes.question,
    cruxes.reason, cruxes.readings, cruxes.clauses]
  referee:show: [id, source, kind, status, text, translation, citation, basis, note, functions, functions.function,
    functions.parameters, functions.rulesets, functions.code, examples, cruxes, cruxes.id, cruxes.default,
    cruxes.choices, cruxes.question, cruxes.reason, cruxes.readings, cruxes.clauses]
  referee.audit:Audit: &id002 [clauses, clauses.id, clauses.source, clauses.kind, clauses.status, clauses.normative,
    clauses.text, clauses.translation, clauses.functions, clauses.examples, rulesets, rulesets.id, rulesets.statuses,
    rulesets.running, rulesets.proved, rulesets.examples, only_cite, problems]
  referee.audit:audit: *id002
  referee.compare:Comparison: &id003 [left, left.name, left.rules, left.title, left.date, left.readings,
    right, right.name, right.rules, right.title, right.date, right.readings, differences, differences.topic,
    differences.subject, differences.relation, differences.summary, differences.left, differences.right,
    differences.cruxes, differences.cruxes.rules, differences.cruxes.crux, differences.cruxes.reading,
    differences.witness, differences.outcomes, agreements, agreements.topic, agreements.subject, agreements.summary,
    agreements.left, agreements.right, borrowed, clauses, clauses.left, clauses.left.id, clauses.left.source,
    clauses.left.status, clauses.left.text, clauses.left.translation, clauses.left.citation, clauses.right,
    clauses.right.id, clauses.right.source, clauses.right.status, clauses.right.text, clauses.right.translation,
    clauses.right.citation]
  referee.compare:Conformance: &id004 [cases, right, unsupported, not_run, failures, failures.case, failures.kind,
    failures.message, failures.clauses, failures.request, suspects, clauses, clauses.clause, clauses.clause.id,
    clauses.clause.source, clauses.clause.status, clauses.clause.text, clauses.clause.translation, clauses.clause.citation,
    clauses.right, clauses.wrong, clauses.untested]
  referee.compare:CruxWeight: &id007 [crux, question, reading, against, changed, changed.count, changed.of,
    changed.share, changed.low, changed.high, swing]
  referee.compare:Fit: &id005 [rules, verdict, breaches, breaches.kind, breaches.line, breaches.player,
    breaches.message, breaches.clauses, breaches.clauses.id, breaches.clauses.source, breaches.clauses.status,
    breaches.clauses.text, breaches.clauses.translation, breaches.clauses.citation, breaches.written,
    breaches.instead, readings, excluded, excluded.crux, excluded.reading, excluded.breach, excluded.breach.kind,
    excluded.breach.line, excluded.breach.player, excluded.breach.message, excluded.breach.clauses, excluded.breach.clauses.id,
    excluded.breach.clauses.source, excluded.breach.clauses.status, excluded.breach.clauses.text, excluded.breach.clauses.translation,
    excluded.breach.clauses.citation, excluded.breach.written, excluded.breach.instead, remarks, remarks.kind,
    remarks.line, remarks.player, remarks.message, remarks.clauses, remarks.clauses.id, remarks.clauses.source,
    remarks.clauses.status, remarks.clauses.text, remarks.clauses.translation, remarks.clauses.citation,
    remarks.written, remarks.instead]
  referee.compare:Matrix: &id006 [rulesets, rulesets.name, rulesets.rules, rulesets.title, rulesets.date,
    rulesets.readings, rows, rows.topic, rows.subject, rows.cells, rows.cells.status, rows.cells.letter,
    rows.cells.clauses, rows.cells.clauses.id, rows.cells.clauses.source, rows.cells.clauses.status, rows.cells.clauses.text,
    rows.cells.clauses.translation, rows.cells.clauses.citation, pairs, pairs.left, pairs.right, pairs.differs,
    pairs.silent, pairs.lost, pairs.agreements]
  referee.compare:Simulation: &id008 [ruleset, ruleset.name, ruleset.rules, ruleset.title, ruleset.date,
    ruleset.readings, deals, seed, policy, unit, agreed, stand_ins, unpriced, contracts, contracts.contract,
    contracts.played, contracts.played.count, contracts.played.of, contracts.played.share, contracts.played.low,
    contracts.played.high, contracts.made, contracts.made.count, contracts.made.of, contracts.made.share,
    contracts.made.low, contracts.made.high, payments, payments.seat, payments.mean, payments.low, payments.high,
    payments.deviation, payments.values, clauses, clauses.clause, clauses.status, clauses.decides, clauses.decides.count,
    clauses.decides.of, clauses.decides.share, clauses.decides.low, clauses.decides.high, cruxes, cruxes.crux,
    cruxes.question, cruxes.reading, cruxes.against, cruxes.changed, cruxes.changed.count, cruxes.changed.of,
    cruxes.changed.share, cruxes.changed.low, cruxes.changed.high, cruxes.swing]
  referee.compare:compare: *id003
  referee.compare:conform: *id004
  referee.compare:identify: *id005
  referee.compare:identify_text: *id005
  referee.compare:matrix: *id006
  referee.compare:rank_cruxes: *id007
  referee.compare:simulate: *id008
  referee.engine:Dues: [player, points, message, needs, undetermined, clause, left_out]
  referee.engine:Fault: [name, player]
  referee.engine:Gap: [message, needs, undetermined, clause]
  referee.engine:Remark: [message, left_out]
  referee.engine:Score: [player, points]
  referee.publish:Built: &id009 [folder, pages, warnings]
  referee.publish:build_site: *id009
clauses:
  bog-modern: [bog-modern.head, bog-modern.players, bog-modern.pack, bog-modern.stake, bog-modern.dealers-stake,
    bog-modern.deal, bog-modern.turn-up, bog-modern.bog, bog-modern.misti, bog-modern.brelan, bog-modern.brelan-carre,
    bog-modern.combinations, bog-modern.dealer-uses-turn-up, bog-modern.declare, bog-modern.betting, bog-modern.forfeit,
    bog-modern.best-hand, bog-modern.first-lead, bog-modern.next-card, bog-modern.new-suit, bog-modern.stop,
    bog-modern.board-card, bog-modern.take-at-once, bog-modern.going-out, bog-modern.cards-left, bog-modern.note,
    bog-modern.conventions]
  burger: [lansquenet.dealer-wins, lansquenet.dealer-loses, whist.invite, whist.hidden-hands, whist.guess-the-cards,
    whist-mort.revoke.own-hand, whist-mort.revoke.dummy, whist-mort.revoke.correction, whist-mort.revoke.stands,
    mouche.flush-payment, mouche.revoke, mouche.underplay, mouche.must-trump, whist.exposed-card.dealers-side,
    whist.exposed-card.opponents, trente-et-un.three-losses, trente-et-un.survivor, piquet.pic, piquet.pic.elder-only,
    nain-jaune.first-lead, nain-jaune.run, nain-jaune.next-card, piquet.capot, piquet.capot.no-cards,
    piquet.capot.last-trick, piquet.grand-coup, mouche.draw, mouche.stand, mouche.no-trick, whist-mort.lay-out-dummy,
    whist-mort.conduct, whist.exposed-card.reason, brisque.free-play, brisque.must-trump, brisque.follow-suit,
    brisque.must-head, vingt-et-un.natural.player, vingt-et-un.natural.banker, nain-jaune.trick, nain-jaune.going-out,
    bouillotte.decave, bouillotte.re-entry, vingt-et-un.banker-draws, vingt-et-un.banker-makes-21, vingt-et-un.banker-busts,
    vingt-et-un.showdown, brisque.deal, brisque.turn-up, ecarte.discard-first, ecarte.ask-again, ecarte.dealer-may-refuse,
    ecarte.last-card, ecarte.playing-without-asking, whist-mort.players, whist-mort.popularity, nain-jaune.stop,
    nain-jaune.grand-opera, mouche.must-head, mouche.cannot-head, mouche.trick-payment, baccara.banker-natural,
    baccara.offer, baccara.third-card, besigue.near-game, whist.sides, whist.phaser.head, whist.phaser,
    whist.puits.head, whist.puits, whist.rubber.head, whist.rubber, vingt-et-un.gather-cards, vingt-et-un.new-stake,
    rams.follow-suit, rams.must-trump, rams.overtrump, rams.must-take, rams.give-trump, rams.trick-payment,
    rams.no-trick, brisque.no-reuse, lansquenet.keep-the-deal, nain-jaune.stakes, nain-jaune.ranks, besigue.play.head,
    besigue.first-lead, besigue.draw, besigue.renounce, mouche.dealers-stake, mouche.making-the-mouche,
    bouillotte.winning-card, bouillotte.priority, mouche.meanings, mouche.flush, mouche.penalty, mouche.amount,
    mouche.several-mouches]
  dictionary: [bog.deal.talon, bog.board, bog.bog, bog.combinations, bog.misti, bog.brelan, bog.brelan-carre,
    bog.rank.misti, bog.rank.brelan, bog.rank.higher-cards, bog.rank.tie, bog.stake.each, bog.deal.manner,
    bog.stake.dealer, bog.stake.cover, bog.turn-up.exchange, bog.turn-up.board-card, bog.betting.turn,
    bog.betting.open, bog.betting.cover-or-raise, bog.betting.withdraw, bog.betting.forfeit, bog.betting.showdown,
    bog.play.run, bog.play.next-card, bog.play.stop, bog.play.king, bog.play.board-card, bog.play.take-at-once,
    bog.play.inspect-talon, bog.end.first-out, bog.end.board-card-left, bog.skill, boston.history.origin,
    boston.history.whist, boston.pack, boston.card.rank, boston.card.exception, boston.game.basket, boston.game.corbeille,
    boston.game.rounds, boston.game.share, boston.game.play-on, boston.game.cumulate, boston.seats.draw,
    boston.seats.keep, boston.dealer.draw, boston.seats.matching-cards, boston.dealer.lowest-card, boston.dealer.rotation,
    boston.stake, boston.dealer.corbeille, boston.deal.cut, boston.deal.thirteen, boston.deal.turn-up,
    boston.deal.turn-up-stays, boston.suits.two, boston.suits.belle, boston.suits.petite, boston.suits.belle-again,
    boston.suits.order, boston.suits.all-four, boston.suits.few, boston.auction.silence, boston.auction.eldest,
    boston.auction.pass, boston.auction.ask, boston.auction.first-card, boston.auction.support, boston.auction.support-in-turn,
    boston.auction.all-pass, boston.auction.second-round, boston.auction.unsupported, boston.win.alone,
    boston.partners.one-deal, boston.partners.defenders, boston.auction.overcall, boston.contract.simple,
    boston.contract.petite-independance, boston.ladder, boston.ladder.simple, boston.ladder.petite-independance,
    boston.ladder.grande-independance, boston.ladder.nine, boston.misere.petite.rank, boston.misere.petite.suit,
    boston.misere.no-trick, boston.misere.petite.discard, boston.misere.follow-suit, boston.misere.skill,
    boston.misere.petite.outbid, boston.misere.petite.win, boston.misere.petite.loss, boston.misere.grande.rank,
    boston.misere.grande.suit, boston.misere.grande.play, boston.misere.grande.payment, boston.misere.four-aces.rank,
    boston.misere.four-aces.hold, boston.misere.four-aces.renounce, boston.misere.four-aces.skill, boston.misere.four-aces.follow-suit,
    boston.misere.four-aces.payment, boston.misere.on-table.rank, boston.misere.on-table.expose, boston.auction.raise,
    boston.auction.outbid-may-support, boston.win.corbeille, boston.win.payment, boston.win.slam, boston.win.honours,
    boston.auction.equal-bids, boston.loss.payment, boston.loss.bete, boston.partners.own-tricks, boston.partners.lone-loss,
    boston.partners.consolation, boston.revoke.no-win, boston.revoke.bete, boston.revoke.under-eight,
    boston.partners.overtricks, boston.tariff.supported, boston.tariff.supported.petite, boston.tariff.supported.petite.duty,
    boston.tariff.supported.petite.overtrick, boston.tariff.supported.petite.slam, boston.tariff.supported.belle,
    boston.tariff.supported.belle.duty, boston.tariff.supported.belle.overtrick, boston.tariff.supported.belle.slam,
    boston.tariff.independance.petite, boston.tariff.independance.petite.duty, boston.tariff.independance.petite.overtrick,
    boston.tariff.independance.petite.slam, boston.tariff.independance.belle, boston.tariff.independance.belle.duty,
    boston.tariff.independance.belle.overtrick, boston.tariff.independance.belle.twelve, boston.tariff.independance.belle.slam,
    boston.tariff.supported.loss, boston.tariff.supported.loss.duty, boston.tariff.supported.loss.trick,
    boston.tariff.supported.loss.slam, boston.tariff.supported.loss.belle, boston.tariff.independance.loss,
    boston.tariff.independance.loss.duty, boston.tariff.independance.loss.trick, boston.tariff.independance.loss.slam,
    boston.tariff.independance.loss.belle, boston.tariff.unsupported, boston.tariff.unsupported.petite,
    boston.tariff.unsupported.petite.duty, boston.tariff.unsupported.petite.overtrick, boston.tariff.unsupported.petite.slam,
    boston.tariff.unsupported.belle, boston.tariff.unsupported.loss, boston.tariff.unsupported.loss.duty,
    boston.tariff.unsupported.loss.trick, boston.tariff.unsupported.loss.after-five, boston.tariff.unsupported.loss.after-five.duty,
    boston.tariff.unsupported.loss.after-five.trick, boston.tariff.unsupported.loss.belle, boston.paris.exclusive,
    boston.paris, boston.paris.simple, boston.paris.simple.three-honours, boston.paris.simple.four-honours,
    boston.paris.simple.overtrick, boston.paris.six, boston.paris.six.three-honours, boston.paris.six.four-honours,
    boston.paris.six.overtrick, boston.paris.eight, boston.paris.eight.three-honours, boston.paris.eight.four-honours,
    boston.paris.eight.overtrick, boston.paris.misere.petite, boston.paris.misere.grande, boston.paris.misere.four-aces,
    boston.paris.misere.on-table, boston.paris.slam.partners, boston.paris.slam.alone, boston.paris.slam.on-table,
    boston.art1.misdeal, boston.art2.card-seen, boston.art3.early-turn-up, boston.art4.corbeille-left,
    boston.art4.late-claim, boston.art5.no-bid-after-pass, boston.art5.must-play, boston.art6.name-suit,
    boston.art7.no-signals, boston.art7.abandon, boston.art8.misnamed-card, boston.art9.solidarity, boston.art10.lone-player,
    boston.art11.no-trumps, boston.art12.pay-boston, boston.art13.overtricks, boston.art14.slam-doubles,
    boston.art15.slam-at-eight, boston.art16.no-looking-back, boston.art16.last-trick, boston.art17.no-duty-to-trump,
    boston.art18.follow-suit, boston.art18.no-duty-to-beat, boston.art19.deferred-betes, boston.art20.tricks-apart,
    fontainebleau.differences, fontainebleau.no-boston, fontainebleau.no-belle, fontainebleau.no-turn-up,
    fontainebleau.suits.order, fontainebleau.suits.dominate, fontainebleau.auction.equal-bids, fontainebleau.payment.by-suit,
    fontainebleau.honours.paid, fontainebleau.honours.count, fontainebleau.payment.slam, fontainebleau.ladder,
    fontainebleau.ladder.six, fontainebleau.ladder.petite-misere, fontainebleau.auction.corresponding-suit,
    fontainebleau.misere.petite, fontainebleau.ladder.seven, fontainebleau.ladder.picolo, fontainebleau.ladder.eight,
    fontainebleau.ladder.grande-misere, fontainebleau.ladder.nine, fontainebleau.ladder.four-aces, fontainebleau.misere.four-aces,
    fontainebleau.ladder.ten, fontainebleau.ladder.petite-misere-on-table, fontainebleau.misere.on-table,
    fontainebleau.ladder.eleven, fontainebleau.ladder.grande-misere-on-table, fontainebleau.ladder.twelve,
    fontainebleau.ladder.boston-alone, fontainebleau.ladder.boston-on-table, fontainebleau.tariff]
  nantes: [nantes.head, nantes.name, nantes.original-form, nantes.russian-editions, nantes.differences,
    nantes.boston-card.head, nantes.boston-card, nantes.boston-card.exception, nantes.boston-card.payment,
    nantes.boston-card.misere-made, nantes.boston-card.misere-failed, nantes.deal.head, nantes.direction,
    nantes.pool.head, nantes.pool.stake, nantes.pool.all-pass, nantes.pool.won, nantes.pool.lost, nantes.partie.head,
    nantes.partie.length, nantes.partie.double-tours, nantes.belle-and-petite.head, nantes.belle, nantes.petite,
    nantes.belle-overcalls, nantes.bids.head, nantes.bids.ladder, nantes.bids.trumps, nantes.bids.support,
    nantes.bids.nine, nantes.bids.nine.rank, nantes.bete.head, nantes.bete, nantes.bete.taken, nantes.payment.head,
    nantes.misere.no-trumps, nantes.misere.price, nantes.no-honours, nantes.tariff.boston, nantes.tariff.over-and-under,
    nantes.failure, nantes.consolation, nantes.tariff.independance, nantes.tariff.nine, nantes.slam.head,
    nantes.slam, nantes.slam.alone, nantes.revoke.head, nantes.revoke, nantes-later.head, nantes-later.hybrid,
    nantes-later.suit-values, nantes-later.honours, nantes-later.simple-bid, nantes-later.independances,
    nantes-later.nine, nantes-later.miseres, nantes-later.misere-sur-table, nantes-later.tariff.nine,
    nantes.variant.head, nantes.other-forms]
  reversis: [reversis.espagnolette.lost-lead-in, reversis.espagnolette.forces-after-trick, reversis.espagnolette.forces-at-last-card,
    reversis.entering, reversis.espagnolette.pays-reversis, reversis.espagnolette.pays-breaker, reversis.espagnolette.may-break,
    reversis.espagnolette.may-make-reversis, reversis.espagnolette.no-remise, reversis.espagnolette.quinola-forced,
    reversis.espagnolette.keeps-rights, reversis.reglement, reversis.art1.deal, reversis.art2.exposed-card,
    reversis.art3.misdeal, reversis.art3.redeal, reversis.art4.late-misdeal, reversis.art5.talon, reversis.art6.seen-card,
    reversis.art6.forcing-unpaid, reversis.art6.remise-still-due, reversis.art7.no-discard, reversis.art8.out-of-turn,
    reversis.art9.double-discard, reversis.art9.still-paid, reversis.art10.cards-under-basket, reversis.art11.gathered-trick,
    reversis.art11.correction, reversis.art12.looking-at-tricks, reversis.art13.renounce, revertier.head,
    revertier.name, revertier.pile, revertier.first-throw, revertier.call-and-play, revertier.no-case,
    revertier.course, revertier.doublets, revertier.unplayable-numbers, revertier.closed-passage, revertier.tete,
    revertier.fill-the-tete, revertier.making-cases, revertier.surcase, revertier.use-of-surcases, revertier.hit,
    revertier.hit-in-passing, revertier.must-enter, revertier.entering, revertier.no-entry-on-own-man,
    revertier.entry-may-hit, revertier.out-of-play, revertier.doubled, revertier.play-goes-on, revertier.bearing-off,
    revertier.single-game, revertier.return-game, revertier.as-trictrac]
  baccara-supplement: [baccara.pack, baccara.seats, baccara.stakes, baccara.deal, baccara.tableaux, baccara.values,
    baccara.bust, baccara.natural-eight, baccara.natural-ends, baccara.one-offer, baccara.always, baccara.turn,
    baccara.showdown, baccara.bank]
  besigue-supplement: [besigue.pack, besigue.seats, besigue.turn-up, besigue.trick, besigue.strict, besigue.meld,
    besigue.marriage, besigue.besigue, besigue.fours, besigue.quinte, besigue.no-reuse, besigue.no-reuse.double,
    besigue.seven, besigue.seven.points, besigue.last-trick, besigue.brisques, besigue.game, besigue.out,
    besigue.stake]
  bog-modern-supplement: [bog-modern.eight-is-a-stop, bog-modern.own-board]
  bog-supplement: [bog.players, bog.deal.pack, bog.deal.agreed, bog.deal.next, bog.ranks, bog.stake.places,
    bog.board.stays, bog.pair, bog.two-bogs, bog.betting.level, bog.betting.means, bog.betting.needs-a-pair,
    bog.play.first-lead, bog.play.winner-leads, bog.end.play-stops]
  boston-supplement: [boston.ladder.whole, boston.auction.turn, boston.play.first-lead, boston.play.trick,
    boston.play.needs-a-bid, boston.price.never-given, boston.price.agreed, boston.price.by-suit, boston.price.printed,
    boston.revoke.others]
  bouillotte-supplement: [bouillotte.players, bouillotte.pack, bouillotte.next-dealer, bouillotte.ante,
    bouillotte.deal, bouillotte.speech, bouillotte.stake, bouillotte.limit, bouillotte.pool, bouillotte.point,
    bouillotte.brelan, bouillotte.favori]
  brisque-supplement: [brisque.pack, brisque.seats, brisque.deal.six, brisque.trumps, brisque.first-lead,
    brisque.trick, brisque.draw, brisque.meld, brisque.sequences, brisque.marriage, brisque.fours, brisque.once,
    brisque.seven, brisque.last-trick, brisque.cards-won, brisque.game, brisque.stake]
  common-supplement: [common.dealer-in-turn, common.deal-ends, common.pay-what-is-due, common.hand-size,
    common.one-pack, common.play-in-turn, common.card-held, common.trick-count]
  ecarte-supplement: [ecarte.players, ecarte.pack, ecarte.game, ecarte.stake, ecarte.deal, ecarte.next-dealer,
    ecarte.proposal, ecarte.exchange, ecarte.king, ecarte.first-lead, ecarte.follow-suit, ecarte.must-trump,
    ecarte.trick, ecarte.tricks, ecarte.first-refusal]
  fontainebleau-supplement: [fontainebleau.ladder.whole, fontainebleau.discards, fontainebleau.trumps,
    fontainebleau.picolo.no-trumps]
  lansquenet-supplement: [lansquenet.pack, lansquenet.seats, lansquenet.layout, lansquenet.stake, lansquenet.bets,
    lansquenet.double, lansquenet.double.stake, lansquenet.rejouissance-pairs, lansquenet.draw, lansquenet.deal-passes,
    lansquenet.dealer-unknown]
  mouche-supplement: [mouche.players, mouche.pack, mouche.ranks, mouche.deal, mouche.next-dealer, mouche.speaking,
    mouche.talon, mouche.flush-shown, mouche.flush-rank, mouche.flush-wins, mouche.lone-player, mouche.first-lead,
    mouche.trick, mouche.any-trump, mouche.overtrump, mouche.trick-value, mouche.whole-corbeille]
  nain-jaune-supplement: [nain-jaune.players, nain-jaune.hands, nain-jaune.next-dealer, nain-jaune.king,
    nain-jaune.box-won, nain-jaune.pips, nain-jaune.box-owed, nain-jaune.boxes-stay]
  nantes-supplement: [nantes.bete.none-waits, nantes.pool.odd-fiches, nantes.revoke.tricks, nantes-later.ladder,
    nantes-later.dearer-suit, nantes-later.prices]
  piquet-supplement: [piquet.pack, piquet.seats, piquet.deal, piquet.exchange, piquet.exchange.elder,
    piquet.exchange.younger, piquet.carte-blanche, piquet.declaring, piquet.declaring.unlogged, piquet.good,
    piquet.point, piquet.sequences, piquet.sets, piquet.repic, piquet.trick, piquet.follow-suit, piquet.count,
    piquet.last-trick, piquet.cards, piquet.game, piquet.stake]
  rams-supplement: [rams.players, rams.pack, rams.jetons, rams.game, rams.stake, rams.deal, rams.next-dealer,
    rams.speaking, rams.spare, rams.turn-up, rams.pass.free, rams.pass.after-the-spare, rams.lone-player,
    rams.first-lead, rams.trick, rams.five-more]
  reversis-supplement: [reversis.pack, reversis.counters, reversis.paying, reversis.stakes, reversis.dealer,
    reversis.void-deal, reversis.exchange, reversis.tricks, reversis.wrong-hand, reversis.wrong-hand.void,
    reversis.opposite, reversis.partie.points, reversis.partie.price, reversis.partie, reversis.partie.barred,
    reversis.consolations, reversis.remise, reversis.remise.fines, reversis.reversis.undertaken, reversis.reversis.made,
    reversis.reversis.broken, reversis.reversis.a-la-bonne, reversis.reversis.quinola, reversis.reversis.consolations,
    reversis.espagnolette.hand, reversis.espagnolette.privilege, reversis.espagnolette.status, reversis.espagnolette.partie]
  revertier-supplement: [revertier.men, revertier.turns, revertier.closed-point, revertier.most-numbers,
    revertier.higher-number, revertier.large-number, revertier.inside-first, revertier.exact-number, revertier.deadlock]
  trente-et-un-supplement: [trente-et-un.pack, trente-et-un.seats, trente-et-un.deal, trente-et-un.values,
    trente-et-un.three-of-a-kind, trente-et-un.turn, trente-et-un.swap, trente-et-un.last-turn, trente-et-un.thirty-one,
    trente-et-un.lowest-loses, trente-et-un.tie, trente-et-un.tie.replay, trente-et-un.deal-passes]
  vingt-et-un-supplement: [vingt-et-un.pack, vingt-et-un.seats, vingt-et-un.counters, vingt-et-un.loan,
    vingt-et-un.deal, vingt-et-un.values, vingt-et-un.turn, vingt-et-un.bust, vingt-et-un.bust.pays, vingt-et-un.natural.tie,
    vingt-et-un.cards-shown, vingt-et-un.none-left, vingt-et-un.banker-stands, vingt-et-un.bank]
  whist-supplement: [whist.players, whist.pack, whist.game, whist.stake, whist.deal, whist.turn-up, whist.next-dealer,
    whist.redeal, whist.exposed-card.untouched, whist.first-lead, whist.follow-suit, whist.free-discard,
    whist.trick, whist.counting, whist.revoke.penalty, whist.revoke.no-game, whist.tricks, whist.honours,
    whist.honours.to-game, whist.honours.puits, whist.honours.apart, whist-mort.seats, whist-mort.game,
    whist-mort.counting, whist-mort.payment, whist-mort.slam]
readings:
  baccara: [baccara-natural=nine*, baccara-natural=eight-too, baccara-offer=if-offered*, baccara-offer=always,
    baccara-hands=each*, baccara-hands=tableaux, baccara-bust=none*, baccara-bust=over-nineteen]
  besigue: [besigue-renounce=while-the-talon-lasts*, besigue-renounce=always, besigue-brisques=ten-each*,
    besigue-brisques=ace-eleven, besigue-out=at-once*, besigue-out=at-the-end]
  bog-dictionary: [bog-ace=low*, bog-ace=high, bog-cover=whole-board*, bog-cover=gaps, bog-misti=three-cards*,
    bog-misti=jack-in-the-pair, bog-ties=combination*, bog-ties=side-cards, bog-rounds=until-level*, bog-rounds=one-round,
    bog-forfeit=all*, bog-forfeit=after-boguing, bog-bluff=allowed*, bog-bluff=pair-needed, bog-first-lead=eldest*,
    bog-first-lead=winner]
  bog-modern: [bog-ace=low*, bog-ace=high, bog-misti=three-cards*, bog-misti=jack-in-the-pair, bog-ties=combination*,
    bog-ties=side-cards, bog-rounds=until-level*, bog-rounds=one-round, bog-bluff=allowed*, bog-bluff=pair-needed,
    bog-turn-up=sixth-card*, bog-turn-up=exchange, bog-no-stake=withdraws*, bog-no-stake=never-staked,
    bog-free-ace=any*, bog-free-ace=pictured, bog-board=dictionary*, bog-board=declared]
  boston: [boston-card=trumps*, boston-card=turn-up, equal-bids=suit-order*, equal-bids=belle-first, other-suits=solo*,
    other-suits=never, nine-tricks=above-grande-misere*, nine-tricks=below-the-miseres, auction-close=open*,
    auction-close=at-support, first-lead=eldest*, first-lead=bidder, misere-trumps=none*, misere-trumps=suit-bid,
    partners-count=each*, partners-count=together, lost-tricks=short*, lost-tricks=defenders, lost-tricks=none,
    no-trick=five*, no-trick=thirteen, no-trick=fifth, slam-at-eight=doubled*, slam-at-eight=flat, slam-at-eight=thirteen,
    independance-priced=eight*, independance-priced=all, consolation=lone-partner*, consolation=every-loss,
    corbeille-on-failure=stays*, corbeille-on-failure=defenders, boston-paid=flat*, boston-paid=double-in-belle,
    honours=unpaid*, honours=agreed, second-bete=equal*, second-bete=compound, staking=when-empty*, staking=every-deal,
    rounds=four-deals*, rounds=one-deal, table-misere=no-discard*, table-misere=discard, cumulate=play-for-all*,
    cumulate=share-all]
  boston-fontainebleau: [auction-close=open*, auction-close=at-support, first-lead=eldest*, first-lead=bidder,
    misere-trumps=none*, misere-trumps=suit-bid, partners-count=each*, partners-count=together, consolation=lone-partner*,
    consolation=every-loss, corbeille-on-failure=stays*, corbeille-on-failure=defenders, second-bete=equal*,
    second-bete=compound, staking=when-empty*, staking=every-deal, rounds=four-deals*, rounds=one-deal,
    cumulate=play-for-all*, cumulate=share-all, fontainebleau-trumps=suit-bid*, fontainebleau-trumps=suit-order,
    fontainebleau-trumps=none, fontainebleau-corresponding-suit=same-or-higher*, fontainebleau-corresponding-suit=same,
    fontainebleau-tenth-card=included*, fontainebleau-tenth-card=excluded, fontainebleau-honours=suit-bid*,
    fontainebleau-honours=every-suit]
  boston-nantes: [auction-close=open*, auction-close=at-support, first-lead=eldest*, first-lead=bidder,
    partners-count=together*, partners-count=each, nantes-base-game=borrowed*, nantes-base-game=unjudged,
    nantes-boston-card=as-written*, nantes-boston-card=emended, nantes-boston-lacking=misere*, nantes-boston-lacking=any-contract,
    nantes-plain-suits=first-stands*, nantes-plain-suits=suit-order, nantes-slam=overtricks-too*, nantes-slam=game-only]
  boston-nantes-later: [auction-close=open*, auction-close=at-support, first-lead=eldest*, first-lead=bidder,
    partners-count=together*, partners-count=each, nantes-base-game=borrowed*, nantes-base-game=unjudged,
    nantes-boston-card=as-written*, nantes-boston-card=emended, nantes-boston-lacking=misere*, nantes-boston-lacking=any-contract,
    nantes-plain-suits=first-stands*, nantes-plain-suits=suit-order, nantes-slam=overtricks-too*, nantes-slam=game-only,
    nantes-later-rank=belle*, nantes-later-rank=dearer, nantes-later-miseres=boston*, nantes-later-miseres=fontainebleau]
  bouillotte: [bouillotte-priority=breaks-ties*, bouillotte-priority=first-pick, bouillotte-passed-ace=next-card*,
    bouillotte-passed-ace=dead, bouillotte-reentry=exact*, bouillotte-reentry=ceiling, bouillotte-favori=nothing*,
    bouillotte-favori=lowest-brelan, bouillotte-pack=twenty*, bouillotte-pack=twenty-four, bouillotte-pack=twenty-eight]
  brisque: [brisque-reuse=all-lengths*, brisque-reuse=as-listed, brisque-hand=five*, brisque-hand=six]
  ecarte: [ecarte-penalty=opponent-marks*, ecarte-penalty=deducted, ecarte-talon=last-card-stays*, ecarte-talon=until-empty,
    ecarte-discard=unseen*, ecarte-discard=face-up]
  lansquenet: [lansquenet-double=own-stake*, lansquenet-double=doubled, lansquenet-loss=standing*, lansquenet-loss=returned]
  mouche: [mouche-trick-pay=fifth*, mouche-trick-pay=one-jeton, mouche-underplay=best-card*, mouche-underplay=lead,
    mouche-ruffed=any-trump*, mouche-ruffed=overtrump, mouche-penalty=players*, mouche-penalty=whole-pot,
    mouche-flush-payers=stayed-in*, mouche-flush-payers=not-passed, mouche-queue=together*, mouche-queue=in-turn]
  nain-jaune: [nain-jaune-suit=one-suit*, nain-jaune-suit=any-suit, nain-jaune-holdback=must-play*, nain-jaune-holdback=may-withhold,
    nain-jaune-opera=own-first-turn*, nain-jaune-opera=before-anyone]
  piquet: [piquet-capot-last=no-extra*, piquet-capot-last=extra, piquet-low-cards=every-card*, piquet-low-cards=tens-and-above,
    piquet-pic-order=declarations-first*, piquet-pic-order=lead-first]
  rams: [rams-penalty=five-more*, rams-penalty=none, rams-undertrump=compulsory*, rams-undertrump=may-discard,
    rams-pass=free*, rams-pass=after-the-spare]
  reversis: [reversis-rounds=any-order*, reversis-rounds=three-first, reversis-seen-card=talon*, reversis-seen-card=discard,
    reversis-wrong-hand=counts*, reversis-wrong-hand=void, reversis-renounce=when-able*, reversis-renounce=any-other-suit,
    reversis-privilege=nine-tricks*, reversis-privilege=throughout, reversis-forced-espagnolette=only-priced*,
    reversis-forced-espagnolette=obliged, reversis-espagnolette=by-renouncing*, reversis-espagnolette=by-holding,
    reversis-lost-list=paid*, reversis-lost-list=unpaid, reversis-barred-winner=next-best*, reversis-barred-winner=nobody,
    reversis-fines=next-deal*, reversis-fines=at-once, reversis-a-la-bonne=last-two*, reversis-a-la-bonne=last,
    reversis-breaker=instead*, reversis-breaker=as-well, reversis-consolations=all*, reversis-consolations=undertakers]
  revertier: [revertier-no-case=whole-game*, revertier-no-case=first-throw, revertier-doublets=freely*,
    revertier-doublets=two-men, revertier-closed-points=two-men*, revertier-closed-points=pile-only, revertier-entry-point=from-the-pile*,
    revertier-entry-point=after-the-pile, revertier-entry-on-pile=forbidden*, revertier-entry-on-pile=allowed,
    revertier-waiting=waits*, revertier-waiting=enters, revertier-doubled=for-ever*, revertier-doubled=for-now,
    revertier-hit-in-passing=always*, revertier-hit-in-passing=optional, revertier-duty-to-play=most*,
    revertier-duty-to-play=free, revertier-bearing-off=exact-or-rearmost*, revertier-bearing-off=inside-first,
    revertier-bearing-off=exact]
  trente-et-un: [trente-et-un-three=thirty-and-a-half*, trente-et-un-three=no-value, trente-et-un-tie=all-lose*,
    trente-et-un-tie=replay]
  vingt-et-un: [vingt-et-un-bust=pays*, vingt-et-un-bust=never, vingt-et-un-naturals=player-pays*, vingt-et-un-naturals=void]
  whist: [whist-target=10*, whist-target=5, whist-honours=to-game*, whist-honours=apart, q5-game=whist*,
    q5-game=unassigned]
  whist-mort: [q5-game=whist*, q5-game=unassigned, mort-window=open*, mort-window=closed, mort-scoring=mort*,
    mort-scoring=whist]
agreed:
  baccara: [stake, bank]
  besigue: [stake]
  bog-dictionary: [pack, cards, covers]
  bog-modern: [pack, cards]
  boston:
  - stake
  - revoke
  - betes
  - tariff
  - petite-misere
  - grande-misere
  - misere-quatre-as
  - grande-misere-sur-table
  - boston-seul
  - boston-sur-table
  - simple
  - simple overtrick
  - independance-6
  - independance-6 overtrick
  - independance-8
  - independance-8 overtrick
  - independance-9
  - independance-9 overtrick
  boston-fontainebleau:
  - stake
  - revoke
  - betes
  - petite-misere
  - grande-misere
  - misere-quatre-as
  - grande-misere-sur-table
  - boston-seul
  - boston-sur-table
  - simple
  - simple overtrick
  - independance-6
  - independance-6 overtrick
  - independance-8
  - independance-8 overtrick
  - independance-9
  - independance-9 overtrick
  - picolo
  - petite-misere-sur-table
  - independance-7
  - independance-7 overtrick
  - independance-10
  - independance-10 overtrick
  - independance-11
  - independance-11 overtrick
  - independance-12
  - independance-12 overtrick
  boston-nantes:
  - stake
  - grande-misere
  - simple
  - simple overtrick
  - independance-8
  - independance-8 overtrick
  - independance-9
  - independance-9 overtrick
  - revoke-tricks
  boston-nantes-later:
  - stake
  - grande-misere
  - simple
  - simple overtrick
  - independance-8
  - independance-8 overtrick
  - independance-9
  - independance-9 overtrick
  - revoke-tricks
  - nine
  - petite-misere
  - misere-quatre-as
  - petite-misere-sur-table
  - grande-misere-sur-table
  - independance-6
  - independance-6 overtrick
  bouillotte: []
  brisque: [stake]
  ecarte: [stake]
  lansquenet: [stake]
  mouche: [mouches]
  nain-jaune: []
  piquet: [stake]
  rams: [stake]
  reversis: [jeton]
  revertier: [doubled]
  trente-et-un: []
  vingt-et-un: [bank]
  whist: [stake]
  whist-mort: []
installs:
  extras: [text, site, cluster, test, benchmark, dev]
  scripts: [referee]
