{% from "feedback.html" import paragraph, working %}
<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{% for lesson in sets %}
  {# In a category's path, a slash that belongs to a name is doubled. #}
  <question type="category">
    <category><text>$course$/top/{{ name | replace("/", "//") }}/{{ "%02d" | format(lesson.number) }} {{ lesson.title | replace("/", "//") }}</text></category>
  </question>
  {% for exercise in lesson.exercises %}
  <question type="multichoice">
    <name><text>{{ lesson.number }}.{{ loop.index }} {{ lesson.title }}</text></name>
    <questiontext format="html"><text>{{ paragraph(exercise.question) | forceescape }}</text></questiontext>
    <generalfeedback format="html"><text>{{ working(exercise) | forceescape }}</text></generalfeedback>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <hidden>0</hidden>
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>abc</answernumbering>
    {% for choice in exercise.choices %}
    <answer fraction="{{ 100 if choice.is_right else 0 }}" format="html">
      <text>{{ paragraph(choice.text) | forceescape }}</text>
      <feedback format="html"><text>{{ paragraph(choice.mistake or "Right.") | forceescape }}</text></feedback>
    </answer>
    {% endfor %}
  </question>
  {% endfor %}
{% endfor %}
</quiz>
