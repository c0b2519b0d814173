package ghostlight.queries;

import ghostlight.language.Dates;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.model.Span;
import ghostlight.queries.SlotWords.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How well a question fits one slot. */
final class Fit {
    /** Weakest first. */
    enum Grade {
        NONE,
        /** Enough only if the answer gives one of the slot's values. */
        POSSIBLE,
        SURE
    }

    private static final Set<String> BEFORE_AN_OWNER = Set.of("does", "did", "is", "of");
    private static final Set<String> BEFORE_A_PLACE = Set.of("in", "of", "at");
    private static final double UNNAMED_SUBJECT_COST = 0.3;

    private final Question question;
    private final SlotWords slot;
    private final boolean usersOwn;
    private final List<Sign> matched;
    private final List<Span> attribute;
    private final List<Term> unexplained;

    /** @param usersOwn the slot's subject is the user, or it names none */
    Fit(Question question, SlotWords slot, boolean usersOwn) {
        this.question = question;
        this.slot = slot;
        this.usersOwn = usersOwn;
        List<Sign> known = question.signs().stream()
                .filter(sign -> slot.partOf(sign.key()) != null)
                .toList();
        boolean named = known.stream()
                .anyMatch(
                        sign -> !sign.isTopic() && slot.names(sign.key()) && slot.partOf(sign.key()) != Part.ATTRIBUTE);
        matched = known.stream()
                .filter(sign -> named || sign.strength() != Sign.Strength.LOOSE)
                .toList();
        attribute = firm().filter(sign -> slot.partOf(sign.key()) == Part.ATTRIBUTE)
                .map(Sign::span)
                .toList();
        unexplained = question.content().stream()
                .filter(word -> firm().noneMatch(sign -> sign.span().overlaps(word.span())))
                .toList();
    }

    SlotWords slot() {
        return slot;
    }

    double score() {
        Map<Integer, Double> bestByPlace = new HashMap<>();
        for (Sign sign : matched) {
            double weight = Objects.requireNonNull(slot.partOf(sign.key())).weight();
            double share = sign.strength() == Sign.Strength.HINT ? 0.3 : sign.isTopic() ? 0.9 : 1;
            bestByPlace.merge(sign.span().end(), weight * share, Math::max);
        }
        double unnamed = (!usersOwn && !names(Part.SUBJECT) ? 1 : 0)
                + (slot.has(Part.QUALIFIER) && !names(Part.QUALIFIER) ? 1 : 0);
        return bestByPlace.values().stream().mapToDouble(Double::doubleValue).sum() - UNNAMED_SUBJECT_COST * unnamed;
    }

    Grade grade() {
        if (matched.isEmpty() || isAboutAnother()) {
            return Grade.NONE;
        }
        int explained = question.content().size() - unexplained.size();
        boolean mostlyExplained = explainsMost();
        boolean narrowed = names(Part.QUALIFIER) || (names(Part.SUBJECT) && !usersOwn);
        if (!narrowed
                && !isInFirstPerson()
                && !asksForOwn()
                && (Wording.GENERAL.occursIn(question.text())
                        || unexplained.stream().anyMatch(this::isName))) {
            return Grade.NONE;
        }
        if (attribute.isEmpty()) {
            boolean wholly = unexplained.isEmpty()
                    && (names(Part.QUALIFIER)
                            || (explained > 1 && names(Part.CONTEXT))
                            || (explained > 0 && isInFirstPerson()));
            return wholly ? Grade.SURE : Grade.POSSIBLE;
        }
        boolean standsAlone = attribute.stream().anyMatch(span -> !isCompounded(span));
        boolean fullName = names(Part.QUALIFIER) && mostlyExplained;
        boolean ours = names(Part.QUALIFIER) && isInFirstPerson() && !slot.isPersonal();
        if (asksForOwn() || fullName || ours || (standsAlone && (mostlyExplained || narrowed || isPossessed()))) {
            return Grade.SURE;
        }
        // The world is full of cities and companies, so an answer that names the user's own is often chance.
        boolean general = slot.isPersonal() && !isPossessed() && (!isInFirstPerson() || slot.names("#city"));
        return general ? Grade.NONE : Grade.POSSIBLE;
    }

    /** "Which language is spoken in Ghana?" is about the world. */
    private boolean isName(Term word) {
        String written = word.span().of(question.text());
        return Character.isUpperCase(written.charAt(0))
                && Character.isLowerCase(Scripts.at(written, 1))
                && Dates.in(written).isEmpty()
                && question.wordBefore(word.span())
                        .filter(before -> BEFORE_A_PLACE.contains(before.word()))
                        .isPresent();
    }

    private boolean isInFirstPerson() {
        return Wording.FIRST_PERSON.occursIn(question.text());
    }

    /** The same attribute of another person, thing or setting: "my sister's address", "the staging port". */
    boolean isAboutAnother() {
        Set<String> settings = Wording.SETTING.wordsIn(question.text());
        if (!settings.isEmpty()
                && Wording.SETTING.occursIn(slot.slot().name())
                && settings.stream().noneMatch(slot::knows)) {
            return true;
        }
        Set<String> people = Wording.SOMEONE.wordsIn(question.text());
        if (belongsToSomeone()) {
            return people.stream().noneMatch(slot::knows) && !names(Part.SUBJECT);
        }
        if (asksForOwn() || (isPossessed() && slot.isPersonal())) {
            return !usersOwn && !names(Part.SUBJECT) && slot.isPersonal() && isPerson(slot.subject());
        }
        if (slot.isPersonal() && !attribute.isEmpty() && !names(Part.SUBJECT) && !people.isEmpty()) {
            return people.stream().noneMatch(slot::knows);
        }
        return !attribute.isEmpty()
                && !(names(Part.SUBJECT) && slot.isPersonal())
                && unexplained.stream().anyMatch(this::isOtherOwner);
    }

    /** "Sister's city" is a sister's; "partner" is the user's own. */
    private boolean belongsToSomeone() {
        return slot.isPersonal() && Wording.SOMEONE.occursIn(slot.slot().name());
    }

    private static boolean isPerson(String subject) {
        return !subject.contains(" ") && Character.isUpperCase(subject.charAt(0));
    }

    boolean explainsMost() {
        return question.content().size() > 2 * unexplained.size();
    }

    boolean namesAttribute() {
        return !attribute.isEmpty();
    }

    /** By its attribute and at least one more word of its name. */
    boolean namesWholeSlot() {
        return namesAttribute() && (names(Part.QUALIFIER) || (names(Part.SUBJECT) && !usersOwn));
    }

    boolean namesSlot() {
        return namesAttribute() || names(Part.QUALIFIER) || names(Part.SUBJECT);
    }

    private boolean isOtherOwner(Term word) {
        boolean leadsName = question.wordAfter(word.span())
                .filter(next -> namesSlotAt(next.span()))
                .isPresent();
        if (word.isHan()) {
            return slot.isPersonal()
                    && word.equals(question.content().get(0))
                    && attribute.stream()
                            .anyMatch(span -> question.wordBefore(span).equals(Optional.of(word)));
        }
        String written = word.span().of(question.text());
        if (!Character.isUpperCase(written.charAt(0))
                || Wording.COMMAND.is(written)
                || !Dates.in(written).isEmpty()) {
            return false;
        }
        boolean possessive = word.word().endsWith("'s")
                || Scripts.fold(question.text()).startsWith("'s", word.span().end());
        boolean introduced = question.wordBefore(word.span())
                .filter(before -> BEFORE_AN_OWNER.contains(before.word()))
                .isPresent();
        boolean first = word.equals(question.words().get(0));
        return (leadsName && (!first || slot.isPersonal()))
                || ((possessive || introduced) && !names(Part.SUBJECT) && !names(Part.QUALIFIER));
    }

    /** An unknown word next to it makes another thing of it: "capital city", "home directory". */
    private boolean isCompounded(Span span) {
        Optional<Term> before = question.wordBefore(span).filter(word -> !Wording.COMMAND.is(word.word()));
        Optional<Term> after = question.wordAfter(span).filter(word -> !word.isHan());
        return Stream.concat(before.stream(), after.stream()).anyMatch(unexplained::contains);
    }

    private boolean asksForOwn() {
        return matched.stream().anyMatch(sign -> sign.strength() == Sign.Strength.OWN);
    }

    private boolean isPossessed() {
        return firm().filter(sign -> slot.names(sign.key()))
                .flatMap(sign -> question.wordBefore(sign.span()).stream())
                .anyMatch(word -> Wording.FIRST_PERSON.is(word.word()));
    }

    private boolean namesSlotAt(Span span) {
        return firm().anyMatch(sign -> slot.names(sign.key()) && sign.span().overlaps(span));
    }

    private boolean names(Part part) {
        return firm().anyMatch(sign -> slot.partOf(sign.key()) == part);
    }

    private Stream<Sign> firm() {
        return matched.stream().filter(sign -> sign.strength() != Sign.Strength.HINT);
    }
}
