package ghostlight.queries;

import ghostlight.language.Dates;
import ghostlight.queries.Fit.Grade;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Chooses the slot that a query needs: by its own words, then by its answer, then by the turns before it. */
final class SlotChooser {
    private static final int FOLLOW_UP_REACH = 6;
    private static final int FOLLOW_UP_DEPTH = 3;
    private static final int FOLLOW_UP_WORDS = 2;
    private static final double ANSWERED_BONUS = 1;
    private static final double OLD_VALUE_BONUS = 1.5;
    private static final double DISCUSSED_BONUS = 0.5;
    private static final double CHANGED_BONUS = 0.1;
    private static final double TIE = 0.01;

    private record Choice(SlotWords slot, double score) {}

    private final SlotIndex index;

    SlotChooser(SlotIndex index) {
        this.index = index;
    }

    /** Empty too if the turn asks nothing. */
    Optional<SlotWords> choose(Exchange exchange) {
        Asking asking = Asking.of(exchange.turn().text());
        return asking.isQuery() ? choose(exchange, asking) : Optional.empty();
    }

    Optional<SlotWords> choose(Exchange exchange, Asking asking) {
        Optional<SlotWords> asked = choose(exchange, asking, FOLLOW_UP_DEPTH);
        boolean settled = asked.filter(slot -> index.fit(Question.of(asking.text()), slot)
                                .explainsMost()
                        || !index.valuesOf(slot).in(exchange.answerText()).isEmpty())
                .isPresent();
        return settled ? asked : new Uses(index, exchange, asking).slot().or(() -> asked);
    }

    private Optional<SlotWords> choose(Exchange exchange, Asking asking, int depth) {
        Question question = Question.of(asking.text());
        Optional<Exchange> previous = depth == 0 ? Optional.empty() : exchange.previous(FOLLOW_UP_REACH);
        Optional<SlotWords> own = best(question, exchange).or(() -> byItsValue(question));
        boolean elliptic =
                Wording.FOLLOW_UP.starts(question.text()) && question.content().size() <= FOLLOW_UP_WORDS;
        if (own.isPresent() && (!elliptic || index.fit(question, own.get()).namesAttribute())) {
            return own;
        }
        boolean leans = elliptic || question.content().isEmpty() || Wording.REFERENCE.occursIn(question.text());
        if (!leans) {
            return Optional.empty();
        }
        return topicOf(asking.message(), exchange)
                .filter(unused -> !asking.text().equals(asking.core())
                        || asking.sentences().get(0).start() > 0)
                .or(() -> previous.flatMap(earlier -> topicOf(earlier, depth - 1)))
                .flatMap(topic -> followUp(question, elliptic, topic, exchange))
                .or(() -> own);
    }

    /** "When did we move to Leeds?" and "What came before pnpm?" name the slot by a value. */
    private Optional<SlotWords> byItsValue(Question question) {
        List<SlotWords> stated = Views.looksAtAChange(question.text()) ? index.statedIn(question.text()) : List.of();
        return stated.stream()
                .findFirst()
                .filter(slot -> stated.size() == 1 && !index.fit(question, slot).isAboutAnother());
    }

    /** "And now?" keeps the slot; "And for staging?" keeps the attribute and changes the subject. */
    private Optional<SlotWords> followUp(Question question, boolean elliptic, SlotWords topic, Exchange exchange) {
        if (question.content().isEmpty()) {
            return Optional.of(topic);
        }
        if (!elliptic) {
            return Optional.of(topic)
                    .filter(slot -> answered(slot, question, exchange)
                            && !index.fit(question, slot).isAboutAnother());
        }
        String attribute = topic.attribute().substring(topic.attribute().lastIndexOf(' ') + 1);
        return best(Question.of(question.text() + ", " + attribute), exchange)
                .filter(slot -> index.fit(question, slot).namesSlot());
    }

    private Optional<SlotWords> topicOf(Exchange exchange, int depth) {
        Asking asking = Asking.of(exchange.turn().text());
        return asking.isQuery() ? choose(exchange, asking, depth) : topicOf(asking.message(), exchange);
    }

    private Optional<SlotWords> topicOf(String statement, Exchange exchange) {
        List<SlotWords> stated = index.statedIn(statement);
        return stated.size() == 1 ? Optional.of(stated.get(0)) : best(Question.of(statement), exchange);
    }

    private Optional<SlotWords> best(Question question, Exchange exchange) {
        List<Choice> choices = new ArrayList<>();
        for (Fit fit : index.candidates(question)) {
            Grade grade = fit.grade();
            boolean answered = grade != Grade.NONE && answered(fit.slot(), question, exchange);
            if (grade == Grade.SURE || answered) {
                double bonus = (answered ? ANSWERED_BONUS : 0)
                        + (answered && grade == Grade.SURE && gaveOldValue(fit.slot(), exchange) ? OLD_VALUE_BONUS : 0)
                        + (discussed(fit.slot(), exchange) ? DISCUSSED_BONUS : 0)
                        + (fit.slot().slot().changed() ? CHANGED_BONUS : 0);
                choices.add(new Choice(fit.slot(), fit.score() + bonus));
            }
        }
        choices.sort(Comparator.comparingDouble(Choice::score).reversed());
        boolean ambiguous =
                choices.size() > 1 && choices.get(0).score() - choices.get(1).score() < TIE;
        return choices.stream().findFirst().filter(unused -> !ambiguous).map(Choice::slot);
    }

    /** The answer gives one of the slot's values, and not just because the question did. */
    private boolean answered(SlotWords slot, Question question, Exchange exchange) {
        SlotValues values = index.valuesOf(slot);
        Set<String> given =
                values.in(question.text()).stream().map(SlotValues.Found::value).collect(Collectors.toSet());
        String answer = exchange.answerText();
        return values.in(answer).stream()
                .anyMatch(found -> (found.distinctive() || isAllOf(answer, found)) && !given.contains(found.value()));
    }

    private static boolean isAllOf(String answer, SlotValues.Found found) {
        return Dates.in(answer).stream().noneMatch(date -> date.span().overlaps(found.span()))
                && found.span().replaceIn(answer, "").chars().noneMatch(Character::isLetterOrDigit);
    }

    /** Of two things that were asked for, the one that was answered wrongly matters. */
    private boolean gaveOldValue(SlotWords slot, Exchange exchange) {
        return index.valuesOf(slot).in(exchange.answerText()).stream()
                .anyMatch(found -> !found.labelled() && !slot.holds(found.value()));
    }

    private static boolean discussed(SlotWords slot, Exchange exchange) {
        return exchange.previous(FOLLOW_UP_REACH).stream()
                .flatMap(earlier -> Sign.wordKeys(earlier.turn().text()).stream())
                .anyMatch(key -> slot.names(key) && slot.partOf(key) != SlotWords.Part.ATTRIBUTE);
    }
}
