#include "CToteHTML.h"

#include <gumbo.h>
#include <libxml/HTMLparser.h>
#include <pthread.h>
#include <string.h>

/* libxml2 compares each attribute with all before it in its tag. Only a limit on the distinct names of elements and
 * attributes keeps that linear. It skips those beyond. */
static const size_t name_byte_limit = 16000;

static ToteHTMLCallbacks *callbacks_of(void *parser) { return ((htmlParserCtxtPtr)parser)->_private; }

static void on_open(void *parser, const xmlChar *name, const xmlChar **attributes) {
    ToteHTMLCallbacks *callbacks = callbacks_of(parser);
    if (!callbacks->open(callbacks->reader, (const char *)name, (const char **)attributes)) xmlStopParser(parser);
}

static void on_close(void *parser, const xmlChar *name) {
    callbacks_of(parser)->close(callbacks_of(parser)->reader, (const char *)name);
}

static void on_text(void *parser, const xmlChar *bytes, int length) {
    callbacks_of(parser)->text(callbacks_of(parser)->reader, bytes, length);
}

void tote_html_parse(const char *utf8, ToteHTMLCallbacks callbacks) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, xmlInitParser);
    htmlParserCtxtPtr parser = htmlNewParserCtxt();
    if (!parser) return;
    xmlDictSetLimit(parser->dict, name_byte_limit);
    parser->_private = &callbacks;
    *parser->sax = (htmlSAXHandler){
        .startElement = on_open, .endElement = on_close, .characters = on_text, .ignorableWhitespace = on_text};
    int options = HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE;
    xmlFreeDoc(htmlCtxtReadDoc(parser, (const xmlChar *)utf8, NULL, "UTF-8", options));
    htmlFreeParserCtxt(parser);
}

char *tote_html_root_title(const char *tag) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    GumboOutput *output = gumbo_parse_with_options(&options, tag, strlen(tag));
    GumboAttribute *title = gumbo_get_attribute(&output->root->v.element.attributes, "title");
    char *value = title ? strdup(title->value) : NULL;
    gumbo_destroy_output(&options, output);
    return value;
}
