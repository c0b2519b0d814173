package ghostlight.slots.facts;

import ghostlight.slots.facts.figures.Figure;
import ghostlight.slots.facts.figures.FigureReader;
import ghostlight.slots.facts.habits.Habit;
import ghostlight.slots.facts.habits.HabitReader;
import ghostlight.slots.facts.profile.Fact;
import ghostlight.slots.facts.profile.FactReader;
import ghostlight.slots.facts.prose.ChatTurns;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sentences;
import ghostlight.slots.facts.prose.Topics;
import ghostlight.slots.facts.tasks.Task;
import ghostlight.slots.facts.tasks.TaskReader;
import ghostlight.slots.facts.tastes.Taste;
import ghostlight.slots.facts.tastes.TasteReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** All that one text says, whoever and whenever it turns out to be about. */
record Reading(
        List<Fact> facts,
        List<Taste> tastes,
        List<Task> tasks,
        List<Figure> figures,
        List<Habit> habits,
        Set<String> terms) {
    private static final int MOST_IN_A_STATEMENT = 8;

    static Reading of(String text) {
        List<Sentence> sentences = Sentences.of(text);
        List<Fact> facts = new ArrayList<>();
        List<Task> tasks = new ArrayList<>();
        List<Figure> figures = new ArrayList<>();
        List<Habit> habits = new ArrayList<>();
        Set<String> terms = Topics.of(sentences);
        for (Sentence sentence : sentences) {
            facts.addAll(FactReader.read(sentence));
            tasks.addAll(TaskReader.read(sentence));
            figures.addAll(FigureReader.read(sentence, terms));
            habits.addAll(HabitReader.read(sentence));
        }
        if (!figures.isEmpty() && ChatTurns.setsATask(sentences)) {
            figures.clear();
        } else if (!figures.isEmpty() && (ChatTurns.advises(sentences) || isAList(figures))) {
            figures.removeIf(figure -> !figure.changes());
        }
        figures.removeIf(
                figure -> facts.stream().anyMatch(fact -> fact.valueSpan().overlaps(figure.valueSpan())));
        List<Taste> tastes = TasteReader.read(sentences);
        boolean changeOfHeart = tastes.stream().anyMatch(Taste::changes);
        habits.removeIf(habit -> (changeOfHeart && habit.changes())
                || tastes.stream()
                        .anyMatch(
                                taste -> taste.clause().equals(habit.clause()) && taste.kind() != Taste.Kind.IMPLIED));
        // A profile's own rules say what takes the place of its values.
        habits.replaceAll(habit ->
                facts.stream().anyMatch(fact -> habit.clause().contains(fact.valueSpan()))
                        ? habit.withoutPurpose()
                        : habit);
        return new Reading(
                List.copyOf(facts), tastes, List.copyOf(tasks), List.copyOf(figures), List.copyOf(habits), terms);
    }

    /** So many figures with no speaker are a plan, a recipe or a price list, and the next one is another. */
    private static boolean isAList(List<Figure> figures) {
        return figures.size() > MOST_IN_A_STATEMENT
                && figures.stream().noneMatch(figure -> figure.is(Figure.Trait.FIRST_PERSON));
    }
}
