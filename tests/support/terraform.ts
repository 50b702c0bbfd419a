/** A scalable target and a CPU policy. Each argument is an expression. */
export const scalingOf = ({
  id = '"service/shop/web"',
  min = 2,
  max = 20,
  target = 55,
  meta = "",
  index = "",
} = {}) => `
resource "aws_appautoscaling_target" "web" {
  ${meta}
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = ${id}
  min_capacity       = ${min}
  max_capacity       = ${max}
}

resource "aws_appautoscaling_policy" "cpu" {
  ${meta}
  name               = "cpu"
  policy_type        = "TargetTrackingScaling"
  service_namespace  = aws_appautoscaling_target.web${index}.service_namespace
  scalable_dimension = aws_appautoscaling_target.web${index}.scalable_dimension
  resource_id        = aws_appautoscaling_target.web${index}.resource_id
  target_tracking_scaling_policy_configuration {
    target_value = ${target}
    predefined_metric_specification {
      predefined_metric_type = "ECSServiceAverageCPUUtilization"
    }
  }
}
`;

const ownerOf = (name) => `
  service_namespace  = "ecs"
  scalable_dimension = "ecs:service:DesiredCount"
  resource_id        = "service/shop/${name}"`;

/** The resources of one service, a part at a time. */
export const hcl = {
  limits: (min = 10, max = 100, name = "api") => `
resource "aws_appautoscaling_target" "${name}" {${ownerOf(name)}
  min_capacity = ${min}
  max_capacity = ${max}
}
`,
  tracking: ({
    name = "api",
    id = "cpu",
    target = 50,
    metric = 'predefined_metric_specification { predefined_metric_type = "ECSServiceAverageCPUUtilization" }',
    scaleOut = 60,
    scaleIn = 180,
    more = `scale_out_cooldown = ${scaleOut}\n    scale_in_cooldown = ${scaleIn}`,
  } = {}) => `
resource "aws_appautoscaling_policy" "${name}_${id}" {${ownerOf(name)}
  name        = "${id}"
  policy_type = "TargetTrackingScaling"
  target_tracking_scaling_policy_configuration {
    target_value = ${target}
    ${metric}
    ${more}
  }
}
`,
  step: (id, bound, adjustment) => `
resource "aws_appautoscaling_policy" "${id}" {${ownerOf("api")}
  name        = "${id}"
  policy_type = "StepScaling"
  step_scaling_policy_configuration {
    adjustment_type         = "ChangeInCapacity"
    cooldown                = 300
    metric_aggregation_type = "Average"
    step_adjustment {
      metric_interval_${bound}_bound = 0
      scaling_adjustment = ${adjustment}
    }
  }
}
`,
  alarm: (id, comparison, threshold) => `
resource "aws_cloudwatch_metric_alarm" "${id}" {
  alarm_name          = "${id}"
  namespace           = "AWS/ECS"
  metric_name         = "CPUUtilization"
  dimensions          = { ClusterName = "shop", ServiceName = "api" }
  statistic           = "Average"
  period              = 60
  evaluation_periods  = 1
  comparison_operator = "${comparison}ThanThreshold"
  threshold           = ${threshold}
  alarm_actions       = [aws_appautoscaling_policy.${id}.arn]
}
`,
  schedule: (id, expression, min) => `
resource "aws_appautoscaling_scheduled_action" "${id}" {${ownerOf("api")}
  name     = "${id}"
  schedule = "${expression}"
  scalable_target_action {
    min_capacity = ${min}
  }
}
`,
};

export const mainTf = (...parts) => [{ name: "main.tf", content: parts.join("") }];
