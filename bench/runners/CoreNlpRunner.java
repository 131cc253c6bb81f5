import edu.stanford.nlp.coref.CorefCoreAnnotations.CorefChainAnnotation;
import edu.stanford.nlp.coref.data.CorefChain;
import edu.stanford.nlp.ling.CoreAnnotations.SentencesAnnotation;
import edu.stanford.nlp.ling.CoreAnnotations.TokensAnnotation;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.pipeline.Annotation;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import javax.json.Json;
import javax.json.JsonArrayBuilder;
import javax.json.JsonObjectBuilder;

/** Prints the chains of each record of a JSON Lines file. Arguments: the system, and the file. */
public final class CoreNlpRunner {
  public static void main(String[] args) throws Exception {
    StanfordCoreNLP pipeline = new StanfordCoreNLP(settings(args[0]));
    for (String line : Files.readAllLines(Path.of(args[1]))) {
      Annotation document = new Annotation(Json.createReader(new StringReader(line)).readObject().getString("text"));
      pipeline.annotate(document);
      JsonArrayBuilder chains = Json.createArrayBuilder();
      for (CorefChain chain : document.get(CorefChainAnnotation.class).values()) {
        JsonArrayBuilder mentions = Json.createArrayBuilder();
        chain.getMentionsInTextualOrder().forEach(mention -> mentions.add(describe(document, mention)));
        chains.add(Json.createObjectBuilder().add("mentions", mentions));
      }
      System.out.println(Json.createObjectBuilder().add("chains", chains).build());
    }
  }

  private static Properties settings(String system) {
    Properties settings = new Properties();
    // Fine entity types and normalised dates are slow, and CoreNLP's docs advise going without them.
    settings.setProperty("ner.applyFineGrained", "false");
    settings.setProperty("ner.useSUTime", "false");
    // As in Kadi, a blank line ends a sentence.
    settings.setProperty("ssplit.newlineIsSentenceBreak", "two");
    String stages = "tokenize,pos,lemma,ner,";
    if (system.equals("deterministic")) {
      settings.setProperty("annotators", stages + "parse,dcoref");
      // Drops appositions and predicates, as the gold chains do.
      settings.setProperty("dcoref.postprocessing", "true");
    } else {
      settings.setProperty("annotators", stages + (system.equals("statistical") ? "depparse,coref" : "parse,coref"));
      settings.setProperty("coref.algorithm", system);
    }
    return settings;
  }

  /** A mention counts sentences and tokens from 1. Java's offsets are in UTF-16 units. */
  private static JsonObjectBuilder describe(Annotation document, CorefChain.CorefMention mention) {
    List<CoreLabel> tokens = document.get(SentencesAnnotation.class).get(mention.sentNum - 1).get(TokensAnnotation.class);
    return Json.createObjectBuilder()
        .add("start", tokens.get(mention.startIndex - 1).beginPosition())
        .add("end", tokens.get(mention.endIndex - 2).endPosition())
        .add("head", Json.createObjectBuilder().add("start", tokens.get(mention.headIndex - 1).beginPosition()));
  }
}
