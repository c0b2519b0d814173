package ghostlight.slots.facts.tastes;

import ghostlight.slots.facts.people.Subject;
import ghostlight.slots.facts.people.Subjects;
import ghostlight.slots.facts.prose.Marks;
import ghostlight.slots.facts.prose.Mood;
import ghostlight.slots.facts.prose.Phrasebook;
import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.TermSet;
import ghostlight.slots.facts.prose.Topics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the likes and dislikes in one memory. */
public final class TasteReader {
    private static final Phrasebook<TasteWord> BOOK = Marks.book("tastes.txt", TasteWord.class);
    private static final Set<TasteWord> VERBS =
            Set.of(TasteWord.LIKE, TasteWord.DISLIKE, TasteWord.WARMED, TasteWord.COOLED);
    private static final Set<String> ALSO_PREPOSITIONS = Set.of("like", "into", "over");
    private static final Set<String> PRONOUNS =
            Set.of("it", "them", "him", "her", "his", "their", "its", "that", "this");
    private static final int MAX_THING = 12;

    private final Sentence sentence;
    private final Marks<TasteWord> marks;
    private final List<Taste> tastes;

    private TasteReader(Sentence sentence, List<Taste> tastes) {
        this.sentence = sentence;
        this.marks = new Marks<>(BOOK, sentence);
        this.tastes = tastes;
    }

    public static List<Taste> read(List<Sentence> sentences) {
        List<Taste> tastes = new ArrayList<>();
        for (Sentence sentence : sentences) {
            new TasteReader(sentence, tastes).read();
        }
        return List.copyOf(tastes);
    }

    private void read() {
        for (Phrasebook.Hit<TasteWord> hit : marks.all()) {
            if (VERBS.contains(hit.tag()) && !isPreposition(hit.range())) {
                Subjects.of(sentence, hit.range().from()).ifPresent(subject -> readVerb(subject, hit));
            }
        }
        boolean praised = marks.has(sentence.whole(), TasteWord.PRAISE);
        if (tastes.isEmpty() && praised != marks.has(sentence.whole(), TasteWord.BLAME)) {
            boolean liked = praised != sentence.has(sentence.whole(), Sign.NEGATION);
            add(Subject.UNSAID, liked, Taste.Kind.IMPLIED, sentence.whole(), sentence.whole());
        }
    }

    private void readVerb(Subject subject, Phrasebook.Hit<TasteWord> verb) {
        Range cue = verb.range();
        Mood mood = Mood.of(sentence, cue.from());
        boolean turning = verb.tag() == TasteWord.WARMED || verb.tag() == TasteWord.COOLED;
        if (mood == Mood.UNREAL || (turning && mood != Mood.HOLDS)) {
            return;
        }
        Range modifiers = new Range(Mood.modifiersBefore(sentence, cue.from()), cue.from());
        boolean positive = verb.tag() == TasteWord.LIKE || verb.tag() == TasteWord.WARMED;
        boolean negated = sentence.has(modifiers, Sign.NEGATION, Sign.CEASED);
        boolean liked = (positive != negated) != (mood == Mood.PAST);
        Range clause = sentence.clause(cue.from());
        Taste.Kind kind =
                turning || sentence.has(clause, Sign.CEASED, Sign.NOW) ? Taste.Kind.CHANGED : Taste.Kind.PLAIN;
        Range thing = thingAt(cue.to());
        Range wording = new Range(negated || mood == Mood.PAST ? modifiers.from() : cue.from(), thing.to());
        if (mood == Mood.PAST) {
            kind = Taste.Kind.FORMER;
        }
        if (!refersBack(thing)) {
            add(subject, liked, kind, thing, wording);
        } else if (tastes.isEmpty()) {
            addEarlierThing(subject, liked, kind, cue);
        }
        if (liked && mood == Mood.HOLDS) {
            loserAfter(cue).ifPresent(than -> {
                Range loser = thingAt(than.to());
                add(subject, false, Taste.Kind.FORMER, loser, new Range(than.from(), loser.to()));
            });
        }
    }

    /** The words that introduce what a thing is preferred to. */
    private Optional<Range> loserAfter(Range verb) {
        Range rest = new Range(verb.to(), sentence.size());
        return marks.first(rest, TasteWord.RATHER_THAN)
                .or(() -> IntStream.range(
                                verb.to() + 1, sentence.clause(verb.from()).to())
                        .filter(at -> isPreferredTo(verb.to(), at))
                        .mapToObj(at -> new Range(at, at + 1))
                        .findFirst());
    }

    private boolean isPreferredTo(int thing, int at) {
        return at > thing
                && sentence.word(thing - 1).startsWith("prefer")
                && Set.of("to", "over").contains(sentence.word(at))
                && !sentence.word(thing).equals("to");
    }

    /** For "…, and I loved it": the thing is somewhere in the words before. */
    private void addEarlierThing(Subject subject, boolean liked, Taste.Kind kind, Range cue) {
        Range before = new Range(0, cue.from());
        if (!topicOf(before).isEmpty()) {
            add(subject, liked, kind == Taste.Kind.PLAIN ? Taste.Kind.IMPLIED : kind, before, sentence.whole());
        } else {
            sentence.previous()
                    .ifPresent(previous -> new TasteReader(previous, tastes)
                            .add(subject, liked, Taste.Kind.IMPLIED, previous.whole(), previous.whole()));
        }
    }

    private void add(Subject subject, boolean liked, Taste.Kind kind, Range thing, Range wording) {
        TermSet topic = topicOf(thing);
        if (topic.isEmpty() || tastes.stream().anyMatch(known -> known.topic().equals(topic))) {
            return;
        }
        Range clause = new Range(
                sentence.clause(wording.from()).from(),
                sentence.clause(wording.to() - 1).to());
        tastes.add(new Taste(
                subject,
                liked,
                kind,
                sentence.text(thing),
                sentence.text(wording),
                sentence.span(clause),
                topic,
                topicOf(sentence.whole())));
    }

    private TermSet topicOf(Range range) {
        return Topics.of(sentence, range, at -> marks.covers(at) && !(at > 0 && sentence.capital(at)));
    }

    private Range thingAt(int from) {
        int to = from;
        while (to < Math.min(sentence.size(), from + MAX_THING) && !endsThing(from, to)) {
            to++;
        }
        return new Range(from, to);
    }

    private boolean endsThing(int from, int at) {
        boolean newClause = sentence.is(at, Sign.JOINER) && sentence.isAny(at + 1, Sign.SELF, Sign.NOW, Sign.ADVERB);
        return sentence.breaks(at)
                || newClause
                || isPreferredTo(from, at)
                || marks.is(at, TasteWord.RATHER_THAN)
                || (marks.is(at, TasteWord.END) && !topicOf(new Range(from, at)).isEmpty());
    }

    private boolean refersBack(Range thing) {
        boolean pronoun = PRONOUNS.contains(sentence.word(thing.from()))
                && IntStream.range(thing.from(), thing.to()).noneMatch(sentence::capital);
        return pronoun || topicOf(thing).isEmpty();
    }

    /** "Like" is a verb only after its subject or "to", and "into" only after a form of "be". */
    private boolean isPreposition(Range cue) {
        int before = Mood.modifiersBefore(sentence, cue.from()) - 1;
        if (cue.length() > 1 || !ALSO_PREPOSITIONS.contains(sentence.word(cue.from()))) {
            return false;
        }
        boolean afterBe = sentence.has(new Range(before + 1, cue.from()), Sign.AUXILIARY);
        if (!sentence.word(cue.from()).equals("like")) {
            return !afterBe;
        }
        return !afterBe
                && !sentence.is(before, Sign.SELF)
                && !sentence.is(cue.from() - 1, Sign.ADVERB)
                && !sentence.is(cue.from() - 1, Sign.FORMERLY);
    }
}
