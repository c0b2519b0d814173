package ghostlight.cli.lab;

import ghostlight.cli.Json;
import ghostlight.lab.Chart;
import ghostlight.lab.Charts;
import ghostlight.lab.Run;
import ghostlight.lab.Share;
import org.jspecify.annotations.Nullable;

/** A run as a JSON result. */
final class RunJson {
    private RunJson() {}

    static void heading(Json json, Run run) {
        json.put("id", run.id());
        json.put("kind", run.experiment().recipe() == null ? "replay" : "test");
        json.put("recording", run.recording());
        json.put("started", run.plan().started());
        json.put("model", run.plan().model());
        json.put("requests", run.requests());
        json.put("answered", run.responses().size());
    }

    static void whole(Json json, Run run) {
        heading(json, run);
        json.objects("charts", Charts.of(run), chart -> {
            json.put("id", chart.id());
            json.put("title", chart.title());
            json.objects("rows", chart.rows(), row -> row(json, row));
        });
        json.objects("queries", run.experiment().queries(), query -> {
            json.put("conversation", query.conversation());
            json.put("turn", query.turn());
            json.put("question", query.question());
            json.put("fixes", query.fixes());
            json.put("reconstructed", query.reconstructed());
        });
        json.objects("answers", run.answered(), one -> {
            json.put("condition", one.trial().condition());
            json.put("sample", one.trial().sample());
            json.put("prompt", one.trial().prompt());
            json.put("text", one.response().text());
            json.put("answer", one.response().answer());
        });
    }

    private static void row(Json json, Chart.Row row) {
        json.put("id", row.id());
        json.put("answers", row.right().total());
        interval(json, "right", row.right().interval());
        Chart.Mistakes mistakes = row.mistakes();
        if (mistakes != null) {
            interval(json, "stale", mistakes.stale().interval());
            json.put("otherSlot", mistakes.otherSlot());
            json.put("absent", mistakes.absent());
            json.put("unanswered", mistakes.unanswered());
        }
        interval(json, "deltaMem", row.deltaMem());
    }

    private static void interval(Json json, String name, Share.@Nullable Interval interval) {
        json.object(name, interval, known -> {
            json.put("value", known.value());
            json.put("low", known.low());
            json.put("high", known.high());
        });
    }
}
