package ghostlight.lab;

import ghostlight.model.Message;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * An experiment put to one model, with the answers so far.
 *
 * @param responses by the position of their trial
 * @param recording it came with Ghostlight, and was not made on this computer
 */
public record Run(String id, Plan plan, Map<Integer, Response> responses, boolean recording) {
    /**
     * What is fixed when a run starts. It holds no key.
     *
     * @param started an ISO instant
     * @param maxTokens the longest answer that is asked for
     */
    public record Plan(
            int formatVersion, String started, String endpoint, String model, int maxTokens, Experiment experiment) {}

    /** A request with its answer. */
    public record Answered(Trial trial, Response response) {
        public Message verdict() {
            return trial.key().nameOf(response.answer());
        }
    }

    public Experiment experiment() {
        return plan.experiment();
    }

    public int requests() {
        return experiment().trials().size();
    }

    /** The positions of the trials that have no answer yet. */
    public List<Integer> open() {
        return IntStream.range(0, requests())
                .filter(position -> !responses.containsKey(position))
                .boxed()
                .toList();
    }

    public List<Trial> openTrials() {
        return open().stream().map(experiment().trials()::get).toList();
    }

    /** In the order of the requests. */
    public List<Answered> answered() {
        return new TreeMap<>(responses)
                .values().stream().map(this::withItsTrial).toList();
    }

    public Optional<Answered> answerTo(int sample, Condition condition) {
        return responses.values().stream()
                .map(this::withItsTrial)
                .filter(one -> one.trial().sample() == sample && one.trial().condition() == condition)
                .findFirst();
    }

    /** What a right answer to that replayed query gives. */
    public Message expectedFor(int sample) {
        return experiment().trials().stream()
                .filter(trial -> trial.sample() == sample)
                .findFirst()
                .orElseThrow()
                .key()
                .expected();
    }

    public Message title() {
        Message what = experiment().recipe() == null
                ? Message.of("lab.title.replay", experiment().queries().size(), plan.model())
                : Message.of("lab.title.test", plan.model());
        return recording ? Message.of("lab.title.recording", what) : what;
    }

    /** When it started, and how far it has come. */
    public Message state() {
        return Message.of("lab.state", Instant.parse(plan.started()), responses.size(), requests());
    }

    /** What a reader of its figures needs to know. */
    public List<Message> remarks() {
        List<Message> remarks = new ArrayList<>();
        Recipe recipe = experiment().recipe();
        if (recording) {
            remarks.add(Message.of("lab.remark.recording"));
        }
        remarks.add(
                recipe == null
                        ? Message.of("lab.remark.replay")
                        : Message.of("lab.remark.test", recipe.seed(), recipe.lines(), recipe.operations()));
        return remarks;
    }

    private Answered withItsTrial(Response response) {
        return new Answered(experiment().trials().get(response.trial()), response);
    }
}
