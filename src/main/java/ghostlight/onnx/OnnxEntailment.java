package ghostlight.onnx;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An entailment model on ONNX Runtime. Its {@code config.json} says which output is which. */
final class OnnxEntailment implements Entailment {
    private final CachedModel model;
    private final ModelFiles files;
    private final List<String> labels = new ArrayList<>();

    OnnxEntailment(CachedModel model, ModelFiles files) {
        this.model = model;
        this.files = files;
        try {
            JsonNode names = files.config().path("id2label");
            for (int i = 0; i < names.size(); i++) {
                labels.add(names.path(Integer.toString(i)).asText().toLowerCase(Locale.ROOT));
            }
        } catch (IOException e) {
            throw files.unusable(e);
        }
        if (!labels.containsAll(List.of("entailment", "neutral", "contradiction"))) {
            throw new GhostlightException(Message.of("models.noLabels", files.folder()));
        }
    }

    @Override
    public List<Scores> judge(List<Pair> pairs, Progress progress) {
        List<List<String>> inputs = pairs.stream()
                .map(pair -> List.of(pair.premise(), pair.hypothesis()))
                .toList();
        return model.run(inputs, Message.of("models.judging"), progress).stream()
                .map(this::scores)
                .toList();
    }

    private Scores scores(float[] logits) {
        if (logits.length != labels.size()) {
            throw new GhostlightException(Message.of("models.wrongKind", files.folder()));
        }
        double entailment = Math.exp(logits[labels.indexOf("entailment")]);
        double neutral = Math.exp(logits[labels.indexOf("neutral")]);
        double contradiction = Math.exp(logits[labels.indexOf("contradiction")]);
        double sum = entailment + neutral + contradiction;
        return new Scores(entailment / sum, neutral / sum, contradiction / sum);
    }
}
