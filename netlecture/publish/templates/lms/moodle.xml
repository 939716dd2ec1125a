{% from "feedback.html" import paragraph, plain, question, working %}
{# In a category's path, a slash that belongs to a name is doubled. #}
{% macro part(text) %}{{ text | replace("/", "//") }}{% endmacro %}
<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{% for lesson in sections %}
  {% for versions in lesson.questions %}
  {# A random question starts with one mark, whatever it draws, so the name says what to change it to. #}
  {% set number, marks = lesson.number ~ "." ~ loop.index, versions[0].marks %}
  <question type="category">
    <category><text>$course$/top/{{ part(name) }}/{{ "%02d" | format(lesson.number) }} {{ part(lesson.title) }}/Question {{ number }} ({{ marks }} mark{{ "s" if marks > 1 else "" }})</text></category>
  </question>
  {% for exercise in versions %}
  <question type="{{ 'numerical' if exercise.is_numeric else 'multichoice' }}">
    <name><text>{{ number }} {{ letters[loop.index0] }}: {{ lesson.title }}</text></name>
    <questiontext format="html">
      <text>{{ question(exercise, pictures, "@@PLUGINFILE@@") | forceescape }}</text>
      {% if exercise.figure %}
      {% set picture = pictures[exercise.figure] %}
      <file name="{{ picture.name }}" path="/" encoding="base64">{{ b64encode(picture.png).decode() }}</file>
      {% endif %}
    </questiontext>
    <generalfeedback format="html"><text>{{ working(exercise) | forceescape }}</text></generalfeedback>
    <defaultgrade>{{ exercise.marks }}</defaultgrade>
    <penalty>0.3333333</penalty>
    <hidden>0</hidden>
    {% if exercise.is_numeric %}
    {# Moodle takes the first answer that matches. #}
    {% for choice in exercise.choices | sort(attribute="is_right", reverse=true) %}
    <answer fraction="{{ 100 if choice.is_right else 0 }}">
      <text>{{ plain(choice.value) }}</text>
      <tolerance>{{ plain(exercise.tolerance) }}</tolerance>
      <feedback format="html"><text>{{ paragraph(choice.mistake or "Right.") | forceescape }}</text></feedback>
    </answer>
    {% endfor %}
    {% else %}
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>abc</answernumbering>
    {% for choice in exercise.choices %}
    <answer fraction="{{ 100 if choice.is_right else 0 }}" format="html">
      <text>{{ paragraph(choice.text) | forceescape }}</text>
      <feedback format="html"><text>{{ paragraph(choice.mistake or "Right.") | forceescape }}</text></feedback>
    </answer>
    {% endfor %}
    {% endif %}
  </question>
  {% endfor %}
  {% endfor %}
{% endfor %}
</quiz>
